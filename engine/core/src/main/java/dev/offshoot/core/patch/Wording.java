package dev.offshoot.core.patch;

import dev.offshoot.core.driver.AssertionHabit;
import dev.offshoot.core.driver.AssertionHabit.Home;
import dev.offshoot.core.driver.Host;
import dev.offshoot.core.driver.Printer;
import dev.offshoot.core.driver.Text;
import dev.offshoot.core.execution.Observed;
import dev.offshoot.core.source.Imports;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The parts that all assertion libraries share: the name of a static method, and the code of an expected value. */
record Wording(Host host, Printer printer, Expectations expected) {
    AssertionHabit habit() {
        return host.style().assertions();
    }

    String call(Home home, String method, String... arguments) {
        if (!home.qualified()) {
            printer.need(Imports.STATIC + home.className() + "." + method);
        }
        return qualifier(home) + method + "(" + String.join(", ", arguments) + ")";
    }

    /** The name of one of two methods, as an expected value. */
    String truth(Home home, boolean value, String ifTrue, String ifFalse) {
        return qualifier(home) + expected.truth(value, ifTrue, ifFalse, importedFrom(home));
    }

    String nullness(Home home, Claim claim, String ifNull, String ifNotNull) {
        return qualifier(home) + expected.nullness(claim, ifNull, ifNotNull, importedFrom(home));
    }

    /** The object that a claim's part equals. */
    String object(Claim claim) {
        if (claim.kind() == Claim.Kind.PARSED) {
            ParsedType type = ParsedType.of(claim.part().type()).orElseThrow();
            return type.opening().formatted(className(type.type().getName())) + text(claim) + ")";
        }
        if (claim.kind() == Claim.Kind.CLASS) {
            expected.about(Text.oneLine(claim.part().code()));
            return expected.classLiteral(String.valueOf(claim.scalar())) + ".class";
        }
        if (claim.kind() == Claim.Kind.CONTENT) {
            return className("java.util.Optional") + ".of(" + value(claim.value()) + ")";
        }
        if (!(claim.value() instanceof Observed.Sequence sequence)) {
            return value(claim.value());
        }
        if (sequence.array()) {
            // In an initializer, a constant narrows by itself.
            return "new " + printer.typeName(claim.part().type()) + " {"
                    + items(sequence).replaceAll(Expectations.OPEN + "\\((byte|short)\\) ", "" + Expectations.OPEN)
                    + "}";
        }
        boolean listOf = host.file().text().contains("List.of(");
        return (listOf ? className("java.util.List") + ".of(" : className("java.util.Arrays") + ".asList(")
                + items(sequence) + ")";
    }

    String items(Observed.Sequence sequence) {
        return sequence.first().stream().map(this::value).collect(Collectors.joining(", "));
    }

    /** Of a scalar or an enum constant. */
    String value(Observed value) {
        if (value instanceof Observed.Constant constant) {
            return expected.constant(constant);
        }
        Object scalar = ((Observed.Scalar) value).value();
        return scalar instanceof Boolean truth
                ? expected.truth(truth, "true", "false", null)
                : expected.literal(scalar);
    }

    /** The literal of a parsed value or of a string's start, with decoys that would be wrong there too. */
    String text(Claim claim) {
        String text = String.valueOf(claim.scalar());
        String literal = expected.literal(text);
        expected.reviseDecoys(offered -> ParsedType.of(claim.part().type())
                .map(type -> type.decoys(text, offered))
                .orElseGet(() -> offered.stream().filter(other -> !text.startsWith(other))));
        return literal;
    }

    /** A size that is not zero. Zero has words of its own, so as a decoy it would stand out. */
    String size(Claim claim) {
        String literal = value(claim.value());
        expected.reviseDecoys(offered -> offered.stream().filter(other -> !other.equals("0")));
        return literal;
    }

    /** The name of the method that says whether a claim's part is empty. */
    String emptiness(Claim claim) {
        expected.about(Text.oneLine(claim.whole().code()) + (claim.kind() == Claim.Kind.SIZE ? " == 0" : ""));
        String name = expected.truth(claim.isZero() || claim.isTrue(), "isEmpty", "isNotEmpty", null);
        if (claim.kind() == Claim.Kind.SIZE) {
            // Any other size is written as a number.
            expected.dropDecoys();
        }
        return name;
    }

    /** For the name of a method that compares identities. Nothing is ever said to be not the same, so it has no decoy. */
    String sameness(String name) {
        expected.dropDecoys();
        return name;
    }

    private String className(String name) {
        return printer.typeName(host.types().type(name));
    }

    private String qualifier(Home home) {
        return home.qualified() ? className(home.className()) + "." : "";
    }

    private static @Nullable String importedFrom(Home home) {
        return home.qualified() ? null : home.className();
    }
}
