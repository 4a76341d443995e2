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

/** Counts the candidates that the search runs on small pure methods, each with a branch that no input reaches. */
public final class Rate {
    private static final Pattern RUNS = Pattern.compile("\\s*The search ran (\\d+) candidates.*");

    private static final String CLASS = "package pure;\n\npublic class Pure {\npublic static int %s\n}\n";
    private static final String TEST = """
            package pure;

            class PureTest {
                @org.junit.jupiter.api.Test
                void runs() {
                    org.junit.jupiter.api.Assertions.assertNotEquals(-1, Pure.%s);
                }
            }
            """;

    private record Method(String name, String source, String call) {}

    private static final List<Method> METHODS = List.of(
            new Method("digits", """
                    digits(int number) {
                        int sum = 0;
                        for (int rest = number; rest > 0; rest /= 10) {
                            sum += rest % 10;
                        }
                        return sum == 83 ? -1 : sum;
                    }""", "digits(123)"),
            new Method("divisor", """
                    divisor(int a, int b) {
                        int big = Math.abs(a % 1000) + 1;
                        for (int small = Math.abs(b % 1000); small != 0; ) {
                            int rest = big % small;
                            big = small;
                            small = rest;
                        }
                        return big == 1001 ? -1 : big;
                    }""", "divisor(11, 18)"),
            new Method("checksum", """
                    checksum(String text, int start) {
                        int sum = start & 0xff;
                        for (char letter : text.toCharArray()) {
                            sum = (sum * 31 + letter) % 251;
                        }
                        return sum == 256 ? -1 : sum;
                    }""", "checksum(\"abc\", 7)"));

    private Rate() {}

    public static String measure(Programs programs, Path folder) throws IOException {
        var table = new Markdown("A small pure method", "Candidates", "Seconds of search", "A second");
        for (Method method : METHODS) {
            Usage run = run(method, programs, folder.resolve(method.name()));
            double candidates = run.lines().stream()
                    .map(line -> RUNS.matcher(line.text()))
                    .filter(Matcher::matches)
                    .mapToLong(match -> Long.parseLong(match.group(1)))
                    .max()
                    .orElse(0);
            double seconds = Stage.SEARCH.secondsIn(run);
            table.row(method.name(), candidates, seconds, (double) Math.round(candidates / seconds));
        }
        return table.toString();
    }

    private static Usage run(Method method, Programs programs, Path folder) throws IOException {
        var subject = new Subject(
                "rate", "", "", "", List.of(), List.of("org.junit.jupiter:junit-jupiter:5.13.4"), "", List.of(), "");
        var trees = new Trees(
                Map.of(
                        "pom.xml",
                        subject.pom().getBytes(UTF_8),
                        "src/test/java/pure/PureTest.java",
                        TEST.formatted(method.call()).getBytes(UTF_8)),
                Map.of(),
                Map.of(
                        Upgrade.PRODUCT + "pure/Pure.java",
                        CLASS.formatted(method.source()).getBytes(UTF_8)),
                Map.of());
        Upgrade upgrade = Upgrade.of(trees, programs, folder.resolve("repository"));
        return programs.engine(upgrade.repository(), folder.resolve("rate"), "--no-cache")
                .usage();
    }
}
