package dev.offshoot.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.pipeline.Delivery;
import dev.offshoot.model.ExpectedValue;
import dev.offshoot.model.Framework;
import dev.offshoot.model.Mutant;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Report;
import dev.offshoot.model.SuspectedBug;
import dev.offshoot.model.TestFile;
import dev.offshoot.model.ValueType;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SummaryTest {
    @Test
    void mutantsBehaviourChangesUpdatesAndBugsAreNamed() {
        var report = new Report(
                1,
                "base",
                "head",
                0,
                List.of(),
                List.of(new TestFile("CartTest.java", "UTF-8", null)),
                List.of(
                        test("old", NewTest.Form.UPDATE),
                        test("atTheLimit", NewTest.Form.METHOD).withKills(List.of("m1"))),
                List.of(),
                List.of(
                        new Mutant("m1", "Cart.java", 3, "total()", "negated"),
                        new Mutant("m2", "Cart.java", 4, "total()", "negated")),
                List.of(new SuspectedBug(
                        "src/Cart.java",
                        9,
                        "java.lang.ArithmeticException",
                        "/ by zero",
                        "a.CartTest",
                        "cart.clear();\ncart.mean();")));

        assertThat(Summary.of(new Delivery(report, 6, Path.of("patch.diff"), Path.of("report.json"), Map.of()), true))
                .containsSubsequence(
                        "  CartTest.atTheLimit  (1 mutant, the change altered this result)",
                        "Existing tests that the change broke; check their new values:",
                        "  CartTest.old",
                        "    Now `total()` is `12`.",
                        "  Cart.java:9  ArithmeticException: / by zero",
                        "      cart.mean();",
                        "Killed 1 of 2 mutants that the existing tests let live.",
                        "Added 1 test and updated 1 in 6 lines of 1 file.");
    }

    private static NewTest test(String name, NewTest.Form form) {
        var value = new ExpectedValue("v", ValueType.INT, 0, 2, "total()", "12", List.of(), List.of(), false);
        return new NewTest(
                name,
                "CartTest.java",
                "a.CartTest",
                name,
                Framework.JUPITER,
                1,
                "12",
                List.of(),
                List.of(value),
                null,
                List.of(),
                List.of(),
                List.of(),
                form,
                NewTest.OnParent.DIFFERENT);
    }
}
