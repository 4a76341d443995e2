package dev.offshoot.model;

import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A value that a new test asserts and a reviewer confirms.
 *
 * <p>Values are held as plain text: {@code 42}, {@code 1.5}, the characters of a string with no quotes or escapes, or
 * the {@link Choice#value()} of a choice.
 *
 * @param start where its code begins in {@link NewTest#source()}
 * @param end where its code ends, exclusive; a row has no code for a value that its test's body holds
 * @param subject the expression that it is the value of, as the test writes it
 * @param value the true value
 * @param choices for a closed type, every value that it may take, the true one too, in an order that does not tell
 *     which; else empty
 * @param decoys plausible wrong values, best first; empty when a reader could not refute one
 * @param opaque whether nobody can work it out from the code, as with a hash; it then has no decoy
 * @param causes for each decoy that a {@link Mutant} gives, that mutant's id
 */
public record ExpectedValue(
        String id,
        ValueType type,
        int start,
        int end,
        String subject,
        String value,
        List<Choice> choices,
        List<String> decoys,
        boolean opaque,
        Map<String, String> causes) {
    public ExpectedValue {
        causes = Objects.requireNonNullElse(causes, Map.of());
    }

    /** One whose decoys come from no mutant. */
    public ExpectedValue(
            String id,
            ValueType type,
            int start,
            int end,
            String subject,
            String value,
            List<Choice> choices,
            List<String> decoys,
            boolean opaque) {
        this(id, type, start, end, subject, value, choices, decoys, opaque, Map.of());
    }

    /** The same value, so many characters further on in its test. */
    public ExpectedValue shifted(int by) {
        return new ExpectedValue(id, type, start + by, end + by, subject, value, choices, decoys, opaque, causes);
    }
}
