package dev.offshoot.model;

import java.util.List;
import java.util.Map;

/** The outcome of a review: the file that {@code offshoot finalize} reads. A test with no answer is kept. */
public record Answers(int formatVersion, List<Answer> tests) {

    public static final int FORMAT_VERSION = 1;

    /**
     * What becomes of one test.
     *
     * @param values for a {@link Verdict#BUG}, the reviewer's values by {@link ExpectedValue#id()}; else empty
     */
    public record Answer(String test, Verdict verdict, Map<String, String> values) {}

    public enum Verdict {
        /** Keep it, with the true values. */
        KEEP,
        DROP,
        /** The code is wrong: keep the test switched off, with the reviewer's values. */
        BUG
    }
}
