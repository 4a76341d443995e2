package dev.offshoot.benchmark.pace;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.offshoot.benchmark.program.Markdown;
import dev.offshoot.benchmark.program.Programs;
import dev.offshoot.benchmark.program.Stage;
import dev.offshoot.benchmark.program.Usage;
import dev.offshoot.benchmark.subject.Subject;
import dev.offshoot.benchmark.subject.Trees;
import dev.offshoot.benchmark.subject.Upgrade;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Counts the candidates that the search runs on a small pure method, one of whose branches no input reaches. */
public final class Rate {
    private static final Pattern RUNS = Pattern.compile("\\s*The search ran (\\d+) candidates.*");

    private static final String METHOD = """
            package sums;

            public class Digits {
                public static int sum(int number) {
                    int sum = 0;
                    for (int rest = number; rest > 0; rest /= 10) {
                        sum += rest % 10;
                    }
                    return sum == 83 ? -1 : sum;
                }
            }
            """;
    private static final String TEST = """
            package sums;

            class DigitsTest {
                @org.junit.jupiter.api.Test
                void sums() {
                    org.junit.jupiter.api.Assertions.assertEquals(6, Digits.sum(123));
                }
            }
            """;

    private Rate() {}

    public static String measure(Programs programs, Path folder) throws IOException {
        var subject = new Subject(
                "rate", "", "", "", List.of(), List.of("org.junit.jupiter:junit-jupiter:5.13.4"), "", List.of(), "");
        var trees = new Trees(
                Map.of(
                        "pom.xml",
                        subject.pom().getBytes(UTF_8),
                        "src/test/java/sums/DigitsTest.java",
                        TEST.getBytes(UTF_8)),
                Map.of(),
                Map.of(Upgrade.PRODUCT + "sums/Digits.java", METHOD.getBytes(UTF_8)),
                Map.of());
        Upgrade upgrade = Upgrade.of(trees, programs, folder.resolve("repository"));
        Usage run = programs.engine(upgrade.repository(), folder.resolve("rate"), "--no-cache")
                .usage();
        double candidates = run.lines().stream()
                .map(line -> RUNS.matcher(line.text()))
                .filter(Matcher::matches)
                .mapToLong(match -> Long.parseLong(match.group(1)))
                .max()
                .orElse(0);
        var table = new Markdown("A small pure method", "Candidates", "Seconds of search", "A second");
        table.row("The sum of digits", candidates, Stage.SEARCH.secondsIn(run), (double)
                Math.round(candidates / Stage.SEARCH.secondsIn(run)));
        return table.toString();
    }
}
