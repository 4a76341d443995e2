package dev.offshoot.core.patch;

import dev.offshoot.core.driver.Scalars;
import dev.offshoot.model.ExpectedValue;
import dev.offshoot.model.FormatException;
import dev.offshoot.model.Literals;
import dev.offshoot.model.ValueType;
import dev.offshoot.model.Values;
import java.util.List;

/** The value that takes the place of a literal in an existing test. */
public final class UpdatedValue {
    private UpdatedValue() {}

    /**
     * The old literal is no decoy, since everybody knows that it is wrong now.
     *
     * @param tolerant whether the assertion has a delta; a near miss may then be right, so there are no decoys
     */
    public static ExpectedValue of(
            String id, Object value, int start, String subject, String oldLiteral, boolean tolerant) {
        ValueType type = Scalars.typeOf(value);
        String text = value.toString();
        int end = start + Literals.source(type, text).length();
        List<String> all = tolerant ? List.of() : Decoys.of(value, subject, List.of(), List.of());
        boolean opaque = Decoys.isOpaque(value, subject);
        var plain = new ExpectedValue(id, type, start, end, subject, text, List.of(), all, opaque);
        List<String> decoys = all.stream()
                .filter(decoy -> !isWritten(plain, decoy, oldLiteral))
                .toList();
        return new ExpectedValue(id, type, start, end, subject, text, List.of(), decoys, opaque);
    }

    private static boolean isWritten(ExpectedValue value, String text, String literal) {
        try {
            return Values.parse(value, literal).equals(text);
        } catch (FormatException e) {
            return false;
        }
    }
}
