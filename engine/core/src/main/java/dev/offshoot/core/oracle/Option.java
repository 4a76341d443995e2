package dev.offshoot.core.oracle;

import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.template.Trial;
import java.util.BitSet;

/**
 * An assertion that a test could make, on the focus of a driver that has run.
 *
 * @param written the driver as the test will have it
 * @param merit how well it speaks of the covered code, mutants aside
 * @param kills filled in once it has been run against mutants
 */
record Option(Trial trial, Driver written, Check check, double merit, BitSet kills) {
    private static final double A_KILL = 6;

    Option(Trial trial, Check check, double merit) {
        this(trial, trial.driver(), check, merit, new BitSet());
    }

    Option on(Driver other) {
        return new Option(trial, other, check, merit, kills);
    }

    double score() {
        return merit + A_KILL * kills.cardinality();
    }

    /** How many mutants it kills that another lets live. */
    long killsBeyond(Option other) {
        return kills.stream().filter(mutant -> !other.kills.get(mutant)).count();
    }
}
