package dev.offshoot.core.search;

/** An algorithm, with its record in this search. */
record Player(Algorithm algorithm, Payoff payoff) {
    static Player of(Algorithm algorithm) {
        return new Player(algorithm, new Payoff(algorithm.promise()));
    }

    /** The next turn, and whose it is. */
    record Move(Player player, Pursuit pursuit) {}
}
