package dev.offshoot.core.search;

import java.util.List;

/** One way to get nearer to a goal. All draw on the same runs, and every run that one makes is offered to all goals. */
interface Algorithm {
    /** The goals that it could do something for now, in the order in which it likes to take them. */
    List<Pursuit> agenda(List<Pursuit> active);

    /** One short attempt at the turn's goal. */
    void attempt(Turn turn);

    /** The milliseconds that it gets before any other has a turn, where the controller is free to choose. */
    default double headStart() {
        return 0;
    }

    /** How well it is expected to pay until that is known, against the others. */
    default double promise() {
        return 1;
    }
}
