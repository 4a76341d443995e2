package dev.offshoot.ui;

import dev.offshoot.model.ChangedFile;
import dev.offshoot.model.ValueType;
import java.util.EnumSet;
import java.util.List;

/**
 * A new test, beside the code that it reaches.
 *
 * @param key starts the names of its fields
 * @param seed the name of the test that it grew from; empty if none
 * @param update whether it is the seed itself, with new values
 * @param marks what is special about it
 * @param edit how it differs from its seed, in one sentence
 */
public record TestCard(
        String key,
        String name,
        String file,
        String seed,
        boolean update,
        List<Badge> marks,
        String edit,
        List<Line> diff,
        List<Excerpt> excerpts,
        Task task) {
    /**
     * A part of one source.
     *
     * @param methods those that have Javadoc, the most telling first
     * @param focus the first line of the method that the test asks about; 0 if that is not here
     */
    public record Excerpt(String file, String href, List<ChangedFile.Method> methods, int focus, List<Line> lines) {}

    /** What the reviewer is to do with it. */
    public sealed interface Task {}

    public record Ask(List<Field> fields, boolean dropped, Drop drop) implements Task {}

    public record Decide(List<Contrast> disputes, String verdict, Drop drop) implements Task {}

    public record Settled(Badge badge, boolean leftOut) implements Task {}

    /** What goes with dropping it. */
    public record Drop(String reason, boolean canSilence, boolean silence) {}

    /**
     * One value to confirm or correct.
     *
     * @param shown as Java writes it
     * @param text the same as it is
     * @param options for a closed type, the other values; else empty, and the value is typed
     * @param answer {@code right}, {@code wrong} or empty
     * @param opaque whether nobody can work it out from the code
     */
    public record Field(
            String name,
            String subject,
            ValueType type,
            String shown,
            String text,
            List<String> options,
            String answer,
            String typed,
            String problem,
            boolean opaque) {
        public String verb() {
            return Words.verb(type);
        }

        /** A text of several lines with its spaces made visible; else empty. */
        public String laidOut() {
            return type == ValueType.STRING && text.strip().contains("\n")
                    ? text.replace(' ', '·')
                            .replace("\t", "→\t")
                            .replace("\r", "␍")
                            .replace("\n", "↵\n")
                    : "";
        }

        public boolean isWholeNumber() {
            return EnumSet.range(ValueType.BYTE, ValueType.LONG).contains(type);
        }

        public String hint() {
            return switch (type) {
                case FLOAT, DOUBLE -> "a number";
                case CHAR -> "a character, or '\\n'";
                case STRING -> "text, or \"a Java literal\"";
                default -> "a whole number";
            };
        }
    }
}
