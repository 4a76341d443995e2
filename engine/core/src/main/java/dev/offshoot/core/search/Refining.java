package dev.offshoot.core.search;

import java.util.List;

/** Driver refinement: a few new drivers for the goal, from the strategy's breeder. */
record Refining(Breeder breeder, Nursery nursery) implements Algorithm {
    private static final int DRIVERS_A_TURN = 3;

    @Override
    public List<Pursuit> agenda(List<Pursuit> active) {
        return active;
    }

    @Override
    public void attempt(Turn turn) {
        for (int i = 0; i < DRIVERS_A_TURN; i++) {
            nursery.bear(turn, () -> breeder.next(turn.pursuit()));
        }
    }

    /** Most goals need structure, and only this algorithm knows which. */
    @Override
    public double promise() {
        return 8;
    }
}
