package dev.offshoot.service.run;

import dev.offshoot.model.Caps;
import dev.offshoot.model.ChangedFile;
import dev.offshoot.model.ExpectedValue;
import dev.offshoot.model.GoalResult;
import dev.offshoot.model.Miss;
import dev.offshoot.model.Mutant;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Report;
import dev.offshoot.model.TestFile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Keeps the tests of an open pull request that a push left alone, since no search is sure to find them again. Their
 * files are the same, so their line numbers and the ids of their goals and mutants hold on the new commit too. An
 * update is never kept: each run finds it again for as long as its test is broken.
 *
 * @param old the pull request's report, dropped tests included: they keep their goals from being offered again
 * @param changed the paths that differ between its commit and the new one
 */
record CarryOver(Report old, Set<String> changed) {

    private static final Miss NO_ROOM = new Miss(
            Miss.Reason.OVER_TEST_CAP,
            "A test was found, but it did not fit beside those of the open pull request: raise the caps, or write this one by hand.");

    /** The tests left alone, exactly as they were, and then those of the new report that add a goal, a kill or an update. */
    Report into(Report found, Caps caps) {
        List<NewTest> tests =
                new ArrayList<>(old.tests().stream().filter(this::isLeftAlone).toList());
        Set<String> held = goalsOf(tests);
        Set<String> dead = tests.stream().flatMap(test -> test.kills().stream()).collect(Collectors.toSet());
        Map<String, TestFile> files = new LinkedHashMap<>();
        tests.forEach(test -> files.put(test.path(), fileOf(test, old)));
        List<String> notes = new ArrayList<>(found.notes());
        for (NewTest test : found.tests()) {
            TestFile file = fileOf(test, found);
            // Two runs may create one file with different text, and then their line numbers do not agree.
            boolean fits = file.equals(files.getOrDefault(file.path(), file));
            boolean adds = test.form() == NewTest.Form.UPDATE
                    || !held.containsAll(test.goals())
                    || !dead.containsAll(test.kills());
            boolean hasRoom = caps.exceededBy(
                            Stream.concat(tests.stream(), Stream.of(test)).toList(),
                            Stream.concat(files.values().stream(), Stream.of(file))
                                    .distinct()
                                    .toList())
                    .isEmpty();
            if (fits && adds && hasRoom) {
                files.put(file.path(), file);
                tests.add(distinctFrom(tests, test));
            } else if (test.form() == NewTest.Form.UPDATE) {
                notes.add("The change broke " + test.name()
                        + ", and its new values did not fit beside the tests of the open pull request.");
            }
        }
        Set<String> reached = goalsOf(tests);
        Map<String, GoalResult> goals = new LinkedHashMap<>();
        found.goals()
                .forEach(goal ->
                        goals.put(goal.id(), goal.covered() && !reached.contains(goal.id()) ? leftOut(goal) : goal));
        old.goals().stream().filter(goal -> held.contains(goal.id())).forEach(goal -> goals.put(goal.id(), goal));
        Map<String, Mutant> mutants = new LinkedHashMap<>();
        found.mutants().forEach(mutant -> mutants.put(mutant.id(), mutant));
        old.mutants().stream()
                .filter(mutant -> dead.contains(mutant.id()))
                .forEach(mutant -> mutants.put(mutant.id(), mutant));
        Map<String, ChangedFile> changes = new LinkedHashMap<>();
        found.changes().forEach(file -> changes.put(file.path(), file));
        old.changes().stream()
                .filter(file -> !changed.contains(file.path()))
                .forEach(file -> changes.putIfAbsent(file.path(), file));
        return found.withNotes(notes)
                .withCoverage(List.copyOf(changes.values()), found.timeline())
                .withTests(List.copyOf(goals.values()), List.copyOf(files.values()), List.copyOf(tests))
                .withMutants(List.copyOf(mutants.values()));
    }

    /** The tests that still hold, on another commit and with no search. */
    Report onto(String head) {
        Report nothing = new Report(
                Report.FORMAT_VERSION,
                old.base(),
                head,
                old.randomSeed(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of());
        return into(nothing, Caps.NONE);
    }

    /** A report less the tests that would only repeat those that still hold here. */
    Report withoutRepeatsIn(Report found) {
        List<NewTest> holding = old.tests().stream().filter(this::isLeftAlone).toList();
        Set<String> held = goalsOf(holding);
        holding.forEach(test -> held.addAll(test.kills()));
        List<NewTest> others = found.tests().stream()
                .filter(test -> test.form() == NewTest.Form.UPDATE
                        || !held.containsAll(test.goals().isEmpty() ? test.kills() : test.goals()))
                .toList();
        Set<String> reached = goalsOf(others);
        return found.withTests(
                found.goals().stream()
                        .filter(goal -> !goal.covered() || reached.contains(goal.id()))
                        .toList(),
                found.files().stream().filter(file -> file.isNeededBy(others)).toList(),
                others);
    }

    private boolean isLeftAlone(NewTest test) {
        return test.form() != NewTest.Form.UPDATE
                && !changed.contains(test.path())
                && old.mutants().stream()
                        .noneMatch(mutant ->
                                changed.contains(mutant.path()) && test.kills().contains(mutant.id()))
                && old.goals().stream()
                        .noneMatch(goal ->
                                changed.contains(goal.path()) && test.goals().contains(goal.id()));
    }

    /** The same test, with a number after its id or its name if another has it. */
    private static NewTest distinctFrom(List<NewTest> others, NewTest test) {
        String id = unused(
                test.id(), taken -> others.stream().anyMatch(other -> other.id().equals(taken)));
        String name = unused(
                test.name(),
                taken -> test.form() == NewTest.Form.METHOD
                        && others.stream()
                                .anyMatch(other -> other.className().equals(test.className())
                                        && other.name().equals(taken)));
        String source = test.source()
                .replaceFirst(
                        "(?<=\\bvoid )" + Pattern.quote(test.name()) + "(?=\\s*\\()", Matcher.quoteReplacement(name));
        int nameAt = test.source().indexOf("void " + test.name());
        int growth = source.length() - test.source().length();
        List<ExpectedValue> values = test.values().stream()
                .map(value -> value.start() > nameAt ? value.shifted(growth) : value)
                .toList();
        return test.withIdAndName(id, name).withSource(source, test.imports(), values);
    }

    private static String unused(String wanted, Predicate<String> isTaken) {
        String candidate = wanted;
        for (int number = 2; isTaken.test(candidate); number++) {
            candidate = wanted + number;
        }
        return candidate;
    }

    private static GoalResult leftOut(GoalResult goal) {
        return new GoalResult(
                goal.id(), goal.kind(), goal.path(), goal.line(), goal.method(), goal.description(), NO_ROOM);
    }

    private static TestFile fileOf(NewTest test, Report report) {
        return report.files().stream()
                .filter(file -> file.path().equals(test.path()))
                .findFirst()
                .orElseThrow();
    }

    private static Set<String> goalsOf(List<NewTest> tests) {
        return tests.stream().flatMap(test -> test.goals().stream()).collect(Collectors.toCollection(HashSet::new));
    }
}
