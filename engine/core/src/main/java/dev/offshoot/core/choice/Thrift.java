package dev.offshoot.core.choice;

import dev.offshoot.model.NewTest;
import dev.offshoot.model.TestFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Keeps a patch in proportion to what it covers. A test that only kills mutants is worth its lines while the patch is
 * short; in a long one, those that kill fewest for their lines go.
 */
public final class Thrift {
    private static final double LINES_A_BRANCH = 6;
    private static final double LINES_A_LINE = 2.5;

    /** A patch this short is never cut, so a change that is covered already still gets its missing assertions. */
    private static final int SHORT = 60;

    private Thrift() {}

    /** The tests that stay, in their order. Every goal of the given tests is still covered. */
    public static List<NewTest> of(List<NewTest> tests, List<TestFile> files, Predicate<String> isBranch) {
        Set<String> goals = goalsOf(tests);
        long branches = goals.stream().filter(isBranch).count();
        double allowed = Math.max(SHORT, Math.max(LINES_A_BRANCH * branches, LINES_A_LINE * (goals.size() - branches)));
        List<NewTest> kept = new ArrayList<>(tests);
        for (NewTest test : tests.stream()
                .filter(test -> test.form() == NewTest.Form.METHOD)
                .sorted(Comparator.comparingDouble(test -> (double) ownKills(test, tests) / codeLinesIn(test.source())))
                .toList()) {
            List<NewTest> rest =
                    kept.stream().filter(other -> !other.id().equals(test.id())).toList();
            if (codeLinesIn(kept, files) > allowed && goalsOf(rest).equals(goals)) {
                kept.remove(test);
            }
        }
        return kept;
    }

    private static Set<String> goalsOf(List<NewTest> tests) {
        return tests.stream().flatMap(test -> test.goals().stream()).collect(Collectors.toSet());
    }

    private static long ownKills(NewTest test, List<NewTest> all) {
        return test.kills().stream()
                .filter(mutant -> all.stream()
                                .filter(other -> other.kills().contains(mutant))
                                .count()
                        == 1)
                .count();
    }

    private static long codeLinesIn(List<NewTest> tests, List<TestFile> files) {
        long imports = tests.stream()
                .flatMap(test -> test.imports().stream()
                        .map(needed -> test.path() + needed.statement().strip()))
                .distinct()
                .count();
        Stream<String> skeletons = files.stream()
                .filter(file -> file.isNeededBy(tests))
                .flatMap(file -> Stream.ofNullable(file.skeleton()));
        return imports
                + Stream.concat(skeletons, tests.stream().map(NewTest::source))
                        .mapToLong(Thrift::codeLinesIn)
                        .sum();
    }

    private static long codeLinesIn(String source) {
        return source.lines().filter(line -> !line.matches("\\s*([/*].*)?")).count();
    }
}
