package dev.offshoot.benchmark;

import dev.offshoot.model.Report;

/**
 * One run of the engine.
 *
 * @param open what the old tests miss
 * @param left what they miss with the patch
 * @param report only for the plot
 */
record Result(String subject, String variant, Missed open, Missed left, long testLines, Report report) {
    int branchesGained() {
        return open.branches() - left.branches();
    }

    int linesGained() {
        return open.lines() - left.lines();
    }
}
