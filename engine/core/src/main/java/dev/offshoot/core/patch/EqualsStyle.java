package dev.offshoot.core.patch;

import dev.offshoot.core.driver.AssertionHabit.Home;
import dev.offshoot.core.driver.AssertionHabit.Library;
import dev.offshoot.core.execution.Observed;
import javax.lang.model.type.ArrayType;

/** The assertions of JUnit, in each of its versions, and of TestNG, which names the actual value first. */
record EqualsStyle(Wording wording) implements AssertionStyle {
    private static final String ARRAYS = "assertArrayEquals";

    @Override
    public String returns(Claim claim) {
        Claim.Operand part = claim.part();
        return switch (claim.kind()) {
            case VALUE -> value(claim);
            case PARSED, CONTENT, CLASS -> equality(wording.object(claim), part.code());
            case START -> wording.call(home(), "assertTrue", part.code() + ".startsWith(" + wording.text(claim) + ")");
            case SIZE ->
                claim.isZero() && part.is("(byte|short|int|long|char|java.lang.String)\\[]") && comparesArrays()
                        ? arrays(emptyArray(claim), part.code())
                        : value(claim.literally());
            case SAME ->
                wording.sameness(wording.truth(home(), true, "assertSame", "assertNotSame"))
                        + (library() == Library.TESTNG ? "(%2$s, %1$s)" : "(%s, %s)")
                                .formatted(claim.original(), part.code());
            case PRESENT, EMPTY -> value(claim.literally());
        };
    }

    private String value(Claim claim) {
        Claim.Operand actual = claim.whole();
        if (claim.isOfNullness()) {
            return wording.nullness(home(), claim, "assertNull", "assertNotNull") + "(" + actual.code() + ")";
        }
        Object scalar = claim.scalar();
        if (scalar instanceof Boolean truth && actual.isBoolean()) {
            return wording.truth(home(), truth, "assertTrue", "assertFalse") + "(" + actual.code() + ")";
        }
        String expected = wording.object(claim);
        if (claim.value() instanceof Observed.Sequence sequence && sequence.array()) {
            return arrays(expected, actual.code());
        }
        return scalar == null || scalar instanceof String
                ? equality(expected, actual.code())
                : primitive(expected, actual, scalar);
    }

    /** Only Jupiter has an overload for each mix of a box and a primitive. */
    private String primitive(String literal, Claim.Operand actual, Object value) {
        boolean unboxes =
                wording.host().types().unboxed(actual.type()).getKind().isPrimitive();
        if (library() == Library.JUPITER || actual.inferred() || !unboxes) {
            return equality(literal, actual.typed());
        }
        if (library() == Library.JUNIT && (value instanceof Double || value instanceof Float)) {
            return wording.call(home(), "assertEquals", literal, actual.code(), value instanceof Double ? "0.0" : "0f");
        }
        return equality(
                actual.type().getKind().isPrimitive()
                        ? literal
                        : value.getClass().getSimpleName() + ".valueOf(" + literal + ")",
                actual.code());
    }

    /** No other length is written this way, so a decoy would stand out. */
    private String emptyArray(Claim claim) {
        String length = wording.value(claim.value());
        wording.expected().dropDecoys();
        return "new " + wording.printer().typeName(((ArrayType) claim.part().type()).getComponentType()) + "[" + length
                + "]";
    }

    private String arrays(String expected, String actual) {
        if (library() == Library.TESTNG) {
            return equality(expected, actual);
        }
        return wording.call(comparesArrays() ? home() : new Home("org.junit.Assert", false), ARRAYS, expected, actual);
    }

    private boolean comparesArrays() {
        return library() == Library.TESTNG || home().has(ARRAYS, wording.host().types());
    }

    private String equality(String expected, String actual) {
        return library() == Library.TESTNG
                ? wording.call(home(), "assertEquals", actual, expected)
                : wording.call(home(), "assertEquals", expected, actual);
    }

    private Home home() {
        return wording.habit().home();
    }

    private Library library() {
        return wording.habit().library();
    }
}
