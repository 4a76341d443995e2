package dev.offshoot.core.pipeline;

import dev.offshoot.core.bytecode.Program;
import dev.offshoot.core.cache.Cache;
import dev.offshoot.core.cache.Digest;
import dev.offshoot.core.goal.Fingerprints;
import dev.offshoot.core.goal.Goal;
import dev.offshoot.core.goal.Goals;
import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.problem.SideBySide;
import dev.offshoot.core.verify.Result;
import dev.offshoot.core.verify.Suite;
import dev.offshoot.core.verify.Verifier;
import dev.offshoot.model.ExpectedValue;
import dev.offshoot.model.FormatException;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Report;
import dev.offshoot.model.ReportJson;
import dev.offshoot.model.SuspectedBug;
import dev.offshoot.model.TestFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The tests and suspected bugs of the last run from the same base, as far as they hold for this commit. */
record CarriedTests(GenerationInput in, Program program, Fingerprints fingerprints, Goals open) {
    private static final String KIND = "patch";

    /**
     * As it is stored.
     *
     * @param goals the fingerprints of the goals and mutants that its tests name, by their ids
     * @param mutants the same with all the code around, of the mutants alone
     * @param places a digest of each test source, and of the code around each bug
     */
    record Saved(String report, Map<String, String> goals, Map<String, String> mutants, Map<String, String> places) {}

    /**
     * Hands them to the harvest, and tells how many tests those are.
     *
     * @param silenced ids of goals
     */
    int handTo(Harvest harvest, Set<String> silenced, Deadline deadline) {
        Saved last = in.lastRuns().read(KIND, in.lineage(), Saved.class).orElse(null);
        Report report = last == null ? null : reportIn(last).orElse(null);
        if (last == null || report == null) {
            return 0;
        }
        Map<String, String> idsNow = idsNow(last.goals(), open.all().stream(), fingerprints::of);
        Map<String, String> settled =
                idsNow(last.mutants(), open.all().stream().filter(Goal::isMutant), fingerprints::withAllAround);
        // Only a search can make a row again.
        List<NewTest> fitting = report.tests().stream()
                .filter(test -> test.form() == NewTest.Form.METHOD && isBuilt(test.path()))
                .filter(test -> digestOf(test.path()).equals(last.places().get(test.path())))
                .filter(test -> idsNow.keySet().containsAll(test.goals()))
                .map(test -> renamed(test, idsNow, settled))
                .filter(test ->
                        aimsOf(test).findAny().isPresent() && aimsOf(test).noneMatch(silenced::contains))
                .toList();
        var kills = new DoubtedKills(in, program, open, Set.copyOf(settled.values()));
        List<NewTest> holding = holding(filesOf(fitting, report), fitting, kills, deadline);
        harvest.takeOver(filesOf(holding, report), holding);
        harvest.suspect(report.suspectedBugs().stream()
                .filter(bug -> around(bug)
                        .filter(now -> now.equals(last.places().get(placeOf(bug))))
                        .isPresent())
                .toList());
        return holding.size();
    }

    void keep(Report report) {
        Cache cache = in.lastRuns();
        if (!cache.isOn()) {
            return;
        }
        Set<String> named = report.tests().stream()
                .flatMap(test -> Stream.concat(
                        aimsOf(test), test.values().stream().flatMap(value -> value.causes().values().stream())))
                .collect(Collectors.toSet());
        Map<String, String> goals = new TreeMap<>();
        Map<String, String> mutants = new TreeMap<>();
        for (Goal goal :
                open.all().stream().filter(one -> named.contains(one.id())).toList()) {
            goals.put(goal.id(), fingerprints.of(goal));
            if (goal.isMutant()) {
                mutants.put(goal.id(), fingerprints.withAllAround(goal));
            }
        }
        Map<String, String> places = new TreeMap<>();
        report.files().forEach(file -> places.put(file.path(), digestOf(file.path())));
        report.suspectedBugs().forEach(bug -> around(bug).ifPresent(digest -> places.put(placeOf(bug), digest)));
        cache.write(KIND, in.lineage(), new Saved(ReportJson.write(report), goals, mutants, places));
    }

    /** The ids in this commit, by those in the last. */
    private static Map<String, String> idsNow(
            Map<String, String> saved, Stream<Goal> goals, Function<Goal, String> fingerprint) {
        Map<String, String> idsByFingerprint = new HashMap<>();
        goals.forEach(goal -> idsByFingerprint.put(fingerprint.apply(goal), goal.id()));
        Map<String, String> idsNow = new HashMap<>();
        saved.forEach(
                (id, print) -> Optional.ofNullable(idsByFingerprint.get(print)).ifPresent(now -> idsNow.put(id, now)));
        return idsNow;
    }

    /** Those that still pass, and cover all that they did. */
    private List<NewTest> holding(List<TestFile> files, List<NewTest> tests, DoubtedKills kills, Deadline deadline) {
        Goals measured = open.withoutMutants();
        var verifier = new Verifier(
                in.sandbox(),
                in.buildTool(),
                in.project(),
                measured,
                in.scratch().resolve("carried"));
        List<NewTest> holding = new ArrayList<>();
        for (Suite suite : verifier.compile(files, tests, deadline)) {
            CompletableFuture<Map<String, Result>> measuring =
                    SideBySide.begin("carried", () -> suite.measureOnce(deadline));
            List<NewTest> checked = kills.checkedIn(suite, deadline);
            Map<String, Result> results = SideBySide.resultOf(measuring);
            for (NewTest test : checked) {
                Result result = results.get(test.id());
                if (result != null
                        && result.passed()
                        && aimsOf(test).findAny().isPresent()
                        && Harvest.idsOf(result.covered(), measured).containsAll(test.goals())) {
                    holding.add(test);
                }
            }
        }
        return holding;
    }

    /** What a mutant makes of a value is not measured again, so only a settled one stays its cause. */
    private static NewTest renamed(NewTest test, Map<String, String> idsNow, Map<String, String> settled) {
        return test.withGoals(renamed(test.goals(), idsNow))
                .withKills(renamed(test.kills(), idsNow))
                .withSource(
                        test.source(),
                        test.imports(),
                        test.values().stream()
                                .map(value -> renamed(value, settled))
                                .toList());
    }

    private static List<String> renamed(List<String> ids, Map<String, String> idsNow) {
        return ids.stream().flatMap(id -> Stream.ofNullable(idsNow.get(id))).toList();
    }

    private static ExpectedValue renamed(ExpectedValue value, Map<String, String> idsNow) {
        Map<String, String> causes = new TreeMap<>();
        value.causes()
                .forEach((decoy, id) -> Optional.ofNullable(idsNow.get(id)).ifPresent(now -> causes.put(decoy, now)));
        return new ExpectedValue(
                value.id(),
                value.type(),
                value.start(),
                value.end(),
                value.subject(),
                value.value(),
                value.choices(),
                value.decoys(),
                value.opaque(),
                causes);
    }

    private static Stream<String> aimsOf(NewTest test) {
        return Stream.concat(test.goals().stream(), test.kills().stream());
    }

    private static List<TestFile> filesOf(List<NewTest> tests, Report report) {
        return report.files().stream().filter(file -> file.isNeededBy(tests)).toList();
    }

    private boolean isBuilt(String path) {
        return in.project().modules().stream()
                .flatMap(module -> module.testSourceRoots().stream())
                .anyMatch(in.project().root().resolve(path)::startsWith);
    }

    private Optional<String> around(SuspectedBug bug) {
        return open.all().stream()
                .filter(goal -> goal.path().equals(bug.path()))
                .min(Comparator.comparingInt(goal -> Math.abs(goal.line() - bug.line())))
                .map(fingerprints::withAllAround);
    }

    private static String placeOf(SuspectedBug bug) {
        return bug.path() + ":" + bug.line();
    }

    private static Optional<Report> reportIn(Saved saved) {
        try {
            return Optional.of(ReportJson.read(saved.report()));
        } catch (FormatException damaged) {
            return Optional.empty();
        }
    }

    /** Empty for a file that the commit lacks. */
    private String digestOf(String path) {
        try {
            return in.revisions().read(path).map(Digest::of).orElse("");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
