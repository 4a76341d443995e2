package dev.offshoot.service.engine;

import dev.offshoot.model.ExpectedValue;
import dev.offshoot.model.FormatException;
import dev.offshoot.model.GoalResult;
import dev.offshoot.model.Mutant;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Report;
import dev.offshoot.model.TestFile;
import dev.offshoot.model.Variant;
import dev.offshoot.service.git.Mirror;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Holds a report to what the service relies on. The engine ran a stranger's code, which may have written it. */
record ReportCheck(Report report, Mirror mirror, String head) {

    private static final int MAX_VALUES = 2_000;
    private static final Pattern TEST_FOLDER =
            Pattern.compile("(?i:tests?|it|tests?[-_.].*|.*[-_.]tests?)|.*Tests?|test[A-Z].*");
    private static final Pattern UNSAFE_NAME = Pattern.compile("(?is)|\\.\\.?|\\.git[. ]*|git~1|.*[\\\\:\\p{Cntrl}].*");

    void run() throws IOException, EngineException {
        require(report.head().equals(head), "it is about another commit");
        require(
                distinct(report.tests(), NewTest::id)
                        && distinct(report.files(), TestFile::path)
                        && distinct(report.goals(), GoalResult::id)
                        && distinct(report.mutants(), Mutant::id),
                "it uses an id twice");
        require(
                report.tests().stream().mapToInt(test -> test.values().size()).sum() <= MAX_VALUES,
                "it holds too many values");
        require(report.goals().stream().allMatch(goal -> isInside(goal.path())), "a goal lies outside the repository");
        require(
                report.mutants().stream().allMatch(mutant -> isInside(mutant.path())),
                "a mutant lies outside the repository");
        require(
                report.changes().stream().allMatch(file -> isInside(file.path())),
                "a change lies outside the repository");
        for (TestFile file : report.files()) {
            require(isTestSource(file.path()), "it changes a file that is no test source");
            require(file.skeleton() == null || mirror.isFree(head, file.path()), "it creates a file that exists");
            require(
                    file.skeleton() != null || mirror.read(head, file.path()).isPresent(),
                    "it changes a file that is missing, a link, or over 8 MB");
        }
        try {
            Patches.of(mirror, report, Map.of());
            for (NewTest test : report.tests()) {
                check(test);
            }
        } catch (FormatException e) {
            // Its message may quote a true value.
            throw new EngineException(
                    "The engine's report was refused: a test does not fit its file, or a value its type.", e);
        }
    }

    private static void check(NewTest test) throws EngineException {
        require(distinct(test.values(), ExpectedValue::id), "it uses an id twice");
        require(
                test.name()
                        .codePoints()
                        .allMatch(c -> Character.isJavaIdentifierPart(c) && !Character.isIdentifierIgnorable(c)),
                "a test's name is no Java name");
        for (ExpectedValue value : test.values()) {
            for (String text : Stream.concat(Stream.of(value.value()), value.decoys().stream())
                    .toList()) {
                new Variant(Map.of(value.id(), text), null).code(test, value);
            }
        }
        new Variant(Map.of(), "Can it be switched off?").source(test);
    }

    private static boolean isInside(String path) {
        return Arrays.stream(path.split("/", -1)).noneMatch(UNSAFE_NAME.asMatchPredicate());
    }

    /** A Java file below a folder that is named for tests, and not below a source root of the product. */
    static boolean isTestSource(String path) {
        List<String> names = List.of(path.split("/", -1));
        return isInside(path)
                && path.endsWith(".java")
                && !("/" + path).contains("/src/main/")
                && names.subList(0, names.size() - 1).stream().anyMatch(TEST_FOLDER.asMatchPredicate());
    }

    private static <T> boolean distinct(List<T> items, Function<T, String> id) {
        return items.stream().map(id).distinct().count() == items.size();
    }

    private static void require(boolean holds, String otherwise) throws EngineException {
        if (!holds) {
            throw refusal(otherwise);
        }
    }

    static EngineException refusal(String why) {
        return new EngineException("The engine's report was refused: " + why + ".");
    }
}
