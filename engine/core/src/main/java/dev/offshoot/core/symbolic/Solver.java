package dev.offshoot.core.symbolic;

import java.util.Set;
import java.util.function.Consumer;

/**
 * Z3 behind the optimizations that were chosen for a goal.
 *
 * @param listener is told each question once it has been put
 */
record Solver(Optimizers optimizers, Set<Optimization> chosen, Consumer<Question> listener) {
    Z3 z3() {
        return optimizers.z3();
    }

    boolean uses(Optimization optimization) {
        return chosen.contains(optimization);
    }
}
