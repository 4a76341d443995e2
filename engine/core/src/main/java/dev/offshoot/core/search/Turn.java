package dev.offshoot.core.search;

import dev.offshoot.core.goal.Goal;

/** One algorithm's attempt at one goal. What it costs and gains is booked here, also if it runs a generation later. */
record Turn(Pursuit pursuit, Payoff payoff) {
    Goal goal() {
        return pursuit.goal();
    }

    /** @param gain by how much the suite's fitness fell */
    void book(double millis, double gain) {
        payoff.book(millis, gain);
        pursuit.charge(payoff, millis);
    }
}
