package dev.offshoot.core.search;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntSupplier;

/** Says which algorithm works on which goal next. */
interface Controller {
    /** However many mutants there are, they get no more turns than this for each that branches and lines get. */
    double MUTANTS_TO_COVERAGE = 0.35;

    /** Empty when no algorithm has anything to do for these goals. */
    Optional<Player.Move> next(List<Pursuit> active);

    /**
     * The controller that follows this rule.
     *
     * @param reached how many goals the search has reached so far
     */
    static Controller of(Interleaving interleaving, List<Player> players, IntSupplier reached, Random random) {
        return interleaving instanceof Interleaving.InTurn rule
                ? new Rotation(rule, players, reached)
                : new Bandit(players, random);
    }
}
