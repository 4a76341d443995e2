package dev.offshoot.service.review;

import dev.offshoot.model.Answers;
import dev.offshoot.model.Mutant;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Report;
import dev.offshoot.model.Silence;
import dev.offshoot.service.protocol.Sheet;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Keeps who answered what and when, and the goals that they silenced. */
@Component
class Ledger {
    private final ActStore records;
    private final SilencedTests silenced;
    private final Clock clock;

    Ledger(ActStore records, SilencedTests silenced, Clock clock) {
        this.records = records;
        this.silenced = silenced;
        this.clock = clock;
    }

    /** Call it before the review moves on to {@code next}. */
    void record(Review review, Sheet next, String reviewer, List<Act> acts) {
        Findings findings = review.findings();
        Map<String, List<Silence>> goalsByTest = new HashMap<>();
        List<Act> done = new ArrayList<>();
        for (Act act : acts) {
            // Or the next run would offer the very value that was called wrong.
            boolean isBug = act.kind() == Act.Kind.CALLED_A_BUG;
            if ((act.kind() == Act.Kind.SILENCED || isBug) && !goalsByTest.containsKey(act.testId())) {
                List<Silence> goals = goalsOnlyOf(act.testId(), findings, next);
                goalsByTest.put(act.testId(), goals);
                if (!goals.isEmpty()) {
                    silenced.save(new SilencedTest(
                            review.branch().repo().id(),
                            reviewer,
                            clock.instant(),
                            new SilencedTest.Content(
                                    act.test(), isBug ? "Its result was called a bug" : act.given(), goals)));
                }
            }
            done.add(!isBug && List.of().equals(goalsByTest.get(act.testId())) ? act.as(Act.Kind.DROPPED) : act);
        }
        records.save(new ActRecord(
                review.id(), reviewer, clock.instant(), review.sheet().round(), done));
    }

    /** What a test that stays reaches too is wanted. */
    private static List<Silence> goalsOnlyOf(String testId, Findings findings, Sheet sheet) {
        Report report = findings.report();
        Set<String> ids = idsOf(report, test -> test.id().equals(testId));
        Set<String> wanted = idsOf(
                report,
                test -> sheet.verdict(test.id()).stream().allMatch(answer -> answer.verdict() == Answers.Verdict.KEEP));
        ids.removeAll(wanted);
        Map<String, List<String>> sources = new HashMap<>();
        Function<String, List<String>> source = path -> sources.computeIfAbsent(
                path, any -> findings.sources().getOrDefault(path, "").lines().toList());
        return Stream.concat(
                        report.goals().stream()
                                .filter(goal -> ids.contains(goal.id()))
                                .map(goal -> Silence.at(
                                        goal.path(),
                                        goal.method(),
                                        goal.description(),
                                        goal.line(),
                                        source.apply(goal.path()))),
                        // Or the next run would offer the same test for the sake of a mutant that it let live.
                        report.mutants().stream()
                                .filter(mutant -> !wanted.contains(mutant.id()))
                                .filter(mutant -> ids.contains(mutant.id()) || liesOnAGoal(mutant, ids, report))
                                .map(mutant -> Silence.at(
                                        mutant.path(),
                                        mutant.method(),
                                        mutant.description(),
                                        mutant.line(),
                                        source.apply(mutant.path()))))
                .distinct()
                .toList();
    }

    private static boolean liesOnAGoal(Mutant mutant, Set<String> ids, Report report) {
        return report.goals().stream()
                .anyMatch(goal ->
                        goal.line() == mutant.line() && goal.path().equals(mutant.path()) && ids.contains(goal.id()));
    }

    private static Set<String> idsOf(Report report, Predicate<NewTest> tests) {
        return report.tests().stream()
                .filter(tests)
                .flatMap(test -> Stream.concat(test.goals().stream(), test.kills().stream()))
                .collect(Collectors.toCollection(HashSet::new));
    }
}
