package dev.offshoot.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.problem.OffshootException;
import java.time.Duration;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import picocli.CommandLine.TypeConversionException;

/** Any text for {@code --budget} or {@code --worker-memory} gives advice, or an amount that can be used. */
@AddLifecycleHook(Fuzzing.class)
class AmountsPropertiesTest {
    private static final String SIGNS_AND_OTHER_DIGITS = "[-\u2212\\p{Nd}&&[^0-9]]";

    @Provide
    Arbitrary<String> amounts() {
        Arbitrary<String> sign = Arbitraries.of("", "", "", "", "+", "-", "\u2212", "PT", "PT1H-", " ");
        Arbitrary<String> number = Arbitraries.oneOf(
                Arbitraries.integers().between(0, 70_000).map(String::valueOf),
                Arbitraries.of(
                        "0.4",
                        "1.5",
                        "1,500",
                        "1e9",
                        "\u0665\u0661\u0662",
                        "4294967808",
                        "9223372036854775807",
                        "9".repeat(10_000)));
        Arbitrary<String> unit = Arbitraries.oneOf(
                Arbitraries.of("", "ms", "s", "m", "h", "d", "g", " MB", "m30s"),
                Arbitraries.strings().ofMaxLength(2));
        return Combinators.combine(sign, number, unit).as((a, b, c) -> a + b + c);
    }

    @Property(tries = 100)
    void aBudgetIsRefusedOrLiesBetweenASecondAndAYear(@ForAll("amounts") String typed) {
        try {
            Duration budget = new TimeConverter().convert(typed);

            assertThat(budget).isBetween(Duration.ofSeconds(1), Duration.ofDays(365));
            assertThat(new TimeConverter().convert(budget.toMillis() + "ms")).hasMillis(budget.toMillis());
            assertThat(typed).doesNotContainPattern(SIGNS_AND_OTHER_DIGITS);
        } catch (TypeConversionException e) {
            assertThat(e).hasMessageContainingAll("from a second to a year", "such as 90s");
        }
    }

    @Property(tries = 100)
    void aHeapIsRefusedOrOneThatAJvmTakes(@ForAll("amounts") String typed) {
        try {
            int megabytes = megabytesIn(typed);

            assertThat(megabytes).isBetween(128, 65_536).isEqualTo(megabytesIn(megabytes + "m"));
            assertThat(typed).doesNotContainPattern(SIGNS_AND_OTHER_DIGITS);
        } catch (OffshootException e) {
            assertThat(e.kind()).isEqualTo(OffshootException.Kind.USAGE);
            assertThat(e.getMessage())
                    .startsWith("--worker-memory ")
                    .contains(": give ")
                    .hasSizeLessThan(200);
        }
    }

    private static int megabytesIn(String typed) {
        var option = new WorkerMemory();
        option.size = typed;
        return option.megabytes();
    }
}
