package dev.offshoot.model.config;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.model.Fuzzing;
import java.math.BigInteger;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Any amount, and any {@code .offshoot.yml}, gives advice or settings that can be written and read again. */
@AddLifecycleHook(Fuzzing.class)
class SettingsPropertiesTest {
    private static final BigInteger LONGEST_MILLIS = BigInteger.valueOf(Long.MAX_VALUE);

    @Provide
    Arbitrary<String> amounts() {
        Arbitrary<String> sign = Arbitraries.of("", "", "", "", "+", "-", "\u2212", "PT", "PT-", "-PT", "PT1H-", "P");
        Arbitrary<String> number = Arbitraries.of(
                "0",
                "1",
                "30",
                "1.5",
                "512",
                "1,500",
                "1.500",
                ".5",
                "1e3",
                "\u0663\u0660",
                "\uff15",
                "4294967326",
                "9223372036854775807",
                "18446744073709551646");
        Arbitrary<String> unit = Arbitraries.of("", "", "ms", "s", "S", "m", " min", "h", "d", "g", " MB", "%");
        return Arbitraries.oneOf(
                Combinators.combine(sign, number, unit).as((a, b, c) -> a + b + c),
                Fuzzing.textOf(
                        "0", "1", "30", "9", ".", ",", "_", " ", "\u00a0", "-", "s", "m", "h", "g", "%", " and ", "pt",
                        "\u0663"));
    }

    @Property(tries = 80)
    void anAmountIsRefusedOrInRangeAndReadsBack(@ForAll("amounts") String typed) {
        Fuzzing.check(() -> {
            for (Limit limit : Limit.values()) {
                Fuzzing.unlessRefused(() -> limit.parse(typed)).ifPresent(amount -> {
                    assertThat(amount).isBetween(limit.least(), limit.most());
                    assertThat(limit.parse(limit.unit().format(amount))).isEqualTo(amount);
                    assertThat(typed).doesNotContainPattern("[-\u2212\\p{Nd}&&[^0-9]]");
                });
            }
        });
    }

    @Property(tries = 100)
    void aTimeIsNeverNegativeAndCanBeCountedInMilliseconds(@ForAll("amounts") String typed) {
        Fuzzing.bounded(() -> Durations.parse(typed, ChronoUnit.SECONDS)).ifPresent(span -> {
            assertThat(span.toMillis()).isNotNegative();
            assertThat(typed).doesNotContain("-");
        });
    }

    @Provide
    Arbitrary<BigInteger> counts() {
        // Those that wrap around to a small number are the ones that a range check would let through.
        return Combinators.combine(
                        Arbitraries.integers().between(0, 4_000), Arbitraries.of(0, 0, 0, 22, 32, 54, 64, 200))
                .as((small, bits) -> BigInteger.ONE.shiftLeft(bits).add(BigInteger.valueOf(small - 1L)));
    }

    @Property(tries = 50)
    void aTimeIsTheSumOfItsParts(@ForAll("counts") BigInteger minutes, @ForAll("counts") BigInteger seconds) {
        BigInteger millis =
                minutes.multiply(BigInteger.valueOf(60)).add(seconds).multiply(BigInteger.valueOf(1_000));
        Duration span = Durations.parse(minutes + "m " + seconds + "s", ChronoUnit.SECONDS)
                .orElseThrow();

        assertThat(span.toMillis()).isEqualTo(millis.min(LONGEST_MILLIS).longValueExact());
        if (millis.compareTo(LONGEST_MILLIS) < 0) {
            assertThat(Durations.parse(Durations.format(span), ChronoUnit.MINUTES))
                    .contains(span);
        }
    }

    @Property(tries = 50)
    void aSizeIsExactOrRefused(@ForAll("counts") BigInteger count, @ForAll boolean gigabytes) {
        Optional<Integer> expected = Optional.of(count.shiftLeft(gigabytes ? 10 : 0))
                .filter(size -> size.bitLength() < Integer.SIZE)
                .map(BigInteger::intValue)
                .filter(size -> size >= 128 && size <= 65_536);

        assertThat(Fuzzing.unlessRefused(() -> Limit.WORKER_MEMORY.parse(count + (gigabytes ? "g" : "m"))))
                .isEqualTo(expected);
    }

    @Provide
    Arbitrary<String> files() {
        Arbitrary<String> key = Arbitraries.of(
                "time-per-run: ", "worker-memory: ", "decoy-rate: ", "paths: ", "branches: ", "  - ", "? ", "");
        Arbitrary<String> yaml = Fuzzing.textOf(
                "a",
                "[",
                "]",
                "{",
                "}",
                ", ",
                ": ",
                "- ",
                "&a ",
                "*a",
                "!",
                "!!",
                "!<",
                "%20",
                "%ff",
                "\"",
                "'",
                "\\",
                "\\U",
                "ffffffff",
                "|",
                ">",
                "#",
                "~",
                "\n",
                " ",
                "\t",
                "---",
                "%YAML ",
                "1.",
                "\u2028",
                "\ud83d\ude00");
        return Combinators.combine(key, Arbitraries.oneOf(amounts(), yaml, yaml.map(text -> '"' + text + '"')))
                .as(String::concat)
                .list()
                .ofMaxSize(3)
                .map(lines -> String.join("\n", lines));
    }

    @Property(tries = 100)
    void aFileGivesProblemsAndSettingsThatReadBack(@ForAll("files") String text) {
        ConfigYaml.Result result = read(text);

        assertThat(result.problems()).allSatisfy(problem -> {
            assertThat(problem.line()).isPositive();
            Fuzzing.assertIsAdvice(problem.message());
        });
        assertThat(read(ConfigYaml.write(result.config())))
                .isEqualTo(new ConfigYaml.Result(result.config(), List.of()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"PT-2S", "PT1H-30M"})
    void anIsoTimeHasNoMinus(String typed) {
        assertThat(Durations.parse(typed, ChronoUnit.SECONDS)).isEmpty();
    }

    @Test
    void anIsoTimeDoesNotOverflow() {
        assertThat(Durations.parse("PT" + Long.MAX_VALUE + "S", ChronoUnit.SECONDS))
                .contains(Duration.ofMillis(Long.MAX_VALUE));
    }

    @Test
    void aSmallFileCannotSwell() {
        String large = "a".repeat(60_000);

        assertThat(adviceOn("max-tests: [&a " + large + ", *a".repeat(15_000) + "]"))
                .contains("aliases repeat");
        assertThat(adviceOn("%TAG ! " + large + "\n---\npaths: [" + "!a ,".repeat(15_000) + "]"))
                .contains("Remove the %TAG");
    }

    @Test
    void aTagThatTheParserChokesOnIsAMistake() {
        assertThat(adviceOn("time-per-run: !a%20")).contains("not YAML");
    }

    @Test
    void aSurrogatePairMayStraddleTheParsersBuffer() {
        for (int before = 1_020; before < 1_028; before++) {
            assertThat(read("#".repeat(before) + "\ud83d\ude00\nmax-tests: 3").problems())
                    .isEmpty();
        }
    }

    @Test
    void aLineSeparatorHidesNoMistakeInAGlob() {
        assertThat(adviceOn("paths: \"" + ",".repeat(100_000) + "\\La\"")).contains("a glob knows only");
    }

    private static String adviceOn(String text) {
        return read(text).problems().get(0).message();
    }

    private static ConfigYaml.Result read(String text) {
        return Fuzzing.bounded(() -> ConfigYaml.read(text.getBytes(UTF_8)));
    }
}
