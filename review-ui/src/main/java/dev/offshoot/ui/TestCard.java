package dev.offshoot.ui;

import java.util.List;

/**
 * A new test, beside the code that it reaches.
 *
 * @param key starts the names of its fields
 * @param seed the name of the test that it grew from; empty if none
 * @param update whether it is the seed itself, with new values
 * @param marks what is special about it
 */
public record TestCard(
        String key,
        String name,
        String file,
        String seed,
        boolean update,
        List<Badge> marks,
        List<String> edits,
        List<Line> diff,
        List<Excerpt> excerpts,
        Task task) {

    public record Excerpt(String file, String href, List<Line> lines) {}

    /** What the reviewer is to do with it. */
    public sealed interface Task {}

    public record Ask(List<Field> fields, boolean dropped) implements Task {}

    public record Decide(List<Contrast> disputes, String verdict) implements Task {}

    public record Settled(Badge badge, boolean leftOut) implements Task {}

    /**
     * One value to confirm or correct.
     *
     * @param options for a closed type, the other values; else empty, and the value is typed
     * @param answer {@code right}, {@code wrong} or empty
     * @param opaque whether nobody can work it out from the code
     */
    public record Field(
            String name,
            String subject,
            String verb,
            String shown,
            List<String> options,
            String hint,
            String answer,
            String typed,
            String problem,
            boolean opaque) {}
}
