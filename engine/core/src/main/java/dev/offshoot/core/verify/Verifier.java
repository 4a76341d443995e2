package dev.offshoot.core.verify;

import dev.offshoot.core.goal.Goals;
import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.problem.SideBySide;
import dev.offshoot.core.project.BuildModule;
import dev.offshoot.core.project.Project;
import dev.offshoot.core.sandbox.Sandbox;
import dev.offshoot.core.tool.BuildResult;
import dev.offshoot.core.tool.BuildTool;
import dev.offshoot.model.Miss;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.TestFile;
import dev.offshoot.model.Variant;
import dev.offshoot.worker.verify.VerifierMain.Luck;
import dev.offshoot.worker.verify.VerifierMain.Mode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;

/** Tries new tests as they will be delivered. Only this may say that a goal is covered. */
public final class Verifier {
    private static final int MOST_TRIMS = 2;

    private final Sandbox sandbox;
    private final BuildTool buildTool;
    private final Project project;
    private final Goals goals;
    private final Path scratch;

    /**
     * What fresh JVMs found. Each test is in one of the two maps, by its id.
     *
     * @param covered the indexes of the goals that it covers; empty only for an update, or a test that kills a mutant
     * @param trimmed those that passed only with fewer assertions, as they then stood
     * @param probes for each that passed, as in {@link Result#probes()}
     */
    public record Measurement(
            Map<String, BitSet> covered,
            Map<String, Miss> rejected,
            Map<String, NewTest> trimmed,
            Map<String, Map<String, boolean[]>> probes) {
        Measurement() {
            this(new LinkedHashMap<>(), new LinkedHashMap<>(), new HashMap<>(), new HashMap<>());
        }
    }

    /**
     * What the project's own build found.
     *
     * @param kept in their given order; the build passed with exactly these
     * @param rejected by test id
     * @param notes for the report
     * @param complaints all that its checks said about the patched files
     */
    public record Admission(
            List<NewTest> kept,
            Map<String, Miss> rejected,
            List<String> notes,
            List<BuildResult.Complaint> complaints) {}

    public Verifier(Sandbox sandbox, BuildTool buildTool, Project project, Goals goals, Path scratch) {
        this.sandbox = sandbox;
        this.buildTool = buildTool;
        this.project = project;
        this.goals = goals;
        this.scratch = scratch;
    }

    /**
     * Compiles the tests and runs them under JaCoCo and the guards, in a few seconds. Each runs at least twice in each of
     * two JVMs, which take them in opposite orders. The second has another time zone, locale, clock, hash order, user and
     * working directory. A test that the deadline cuts off is rejected.
     */
    public Measurement measure(List<TestFile> files, List<NewTest> tests, Deadline deadline) {
        return measure(files, tests, 0, deadline);
    }

    /** The same, but a test that fails in one of several assertions is tried again without it. */
    public Measurement measureAndTrim(List<TestFile> files, List<NewTest> tests, Deadline deadline) {
        return measure(files, tests, MOST_TRIMS, deadline);
    }

    /** One suite for each module, less the tests that do not compile in time. */
    public List<Suite> compile(List<TestFile> files, List<NewTest> tests, Deadline deadline) {
        return compile(files, tests, deadline, new HashMap<>());
    }

    /**
     * Runs tests that have passed alone and beside the existing ones, in a third time zone and locale, and says why any
     * is rejected, by its id. No test may skip this, so it has no deadline but each step's own limit.
     */
    public Map<String, Miss> reorder(List<Suite> suites, Neighbours neighbours) {
        Map<String, Miss> rejected = new LinkedHashMap<>();
        for (Suite suite : suites) {
            List<String> options = suite.options(Elsewhere.EAST);
            var orders = new Orders(
                    suite.steps(Mode.ONCE),
                    neighbours,
                    options,
                    plan -> suite.jvm(options, Luck.USUAL).run(plan, Deadline.never()),
                    plan -> suite.unpatchedJvm(options).run(plan, Deadline.never()));
            Map<String, Miss> found = orders.run();
            Map<String, Miss> culprits = orders.culprits();
            if (!culprits.isEmpty() && found.size() > culprits.size()) {
                rejected.putAll(culprits);
                List<NewTest> rest = suite.tests().stream()
                        .filter(test -> !culprits.containsKey(test.id()))
                        .toList();
                found = reorder(compile(suite.files(), rest, Deadline.never(), rejected), neighbours);
            }
            rejected.putAll(found);
        }
        return rejected;
    }

    /**
     * Runs the project's own build on the classes that the tests go into, and drops the tests that break compilation,
     * style or any other test. The scratch copy's sources are left as they were. It counts as building, not as budget.
     *
     * @param variants for those that are written otherwise, or switched off
     * @param failedBefore existing tests that are known to fail, as {@code Class#method}; knowing them saves a build
     */
    public Admission gate(
            List<TestFile> files, List<NewTest> tests, Map<String, Variant> variants, Set<String> failedBefore) {
        return admit(List.of(), files, tests, variants, failedBefore);
    }

    /** The same, beside tests that passed before and stay whatever happens now. */
    public Admission gateBeside(
            List<NewTest> earlier, List<TestFile> files, List<NewTest> tests, Set<String> failedBefore) {
        return admit(earlier, files, tests, Map.of(), failedBefore);
    }

    private Admission admit(
            List<NewTest> earlier,
            List<TestFile> files,
            List<NewTest> tests,
            Map<String, Variant> variants,
            Set<String> failedBefore) {
        try {
            return new Gate(buildTool, new TestSources(project, files, variants), failedBefore)
                    .admit(tests, earlier.stream().map(NewTest::id).collect(Collectors.toSet()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private List<Suite> compile(
            List<TestFile> files, List<NewTest> tests, Deadline deadline, Map<String, Miss> rejected) {
        List<Suite> suites = new ArrayList<>();
        try {
            TestSources sources = new TestSources(project, files, Map.of());
            Map<BuildModule, List<NewTest>> byModule = tests.stream()
                    .collect(Collectors.groupingBy(sources::moduleOf, LinkedHashMap::new, Collectors.toList()));
            for (Map.Entry<BuildModule, List<NewTest>> module : byModule.entrySet()) {
                Path folder = Files.createTempDirectory(Files.createDirectories(scratch), "verify-");
                Path classes = Files.createDirectory(folder.resolve("classes"));
                List<NewTest> compiled = new TestCompiler(sources, module.getKey(), classes)
                        .compile(module.getValue(), deadline, rejected);
                var place = new FreshJvm.Place(sandbox, project, module.getKey(), goals, folder);
                suites.add(new Suite(place, sources, classes, compiled));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return suites;
    }

    private Measurement measure(List<TestFile> files, List<NewTest> tests, int trims, Deadline deadline) {
        var found = new Measurement();
        List<NewTest> shorter = new ArrayList<>();
        for (Suite suite : compile(files, tests, deadline, found.rejected())) {
            shorter.addAll(measure(suite, deadline, found));
        }
        if (trims > 0 && !shorter.isEmpty()) {
            Measurement again = measure(files, shorter, trims - 1, deadline);
            found.covered().putAll(again.covered());
            found.probes().putAll(again.probes());
            found.rejected().keySet().removeAll(again.covered().keySet());
            shorter.stream()
                    .filter(test -> again.covered().containsKey(test.id()))
                    .forEach(test ->
                            found.trimmed().put(test.id(), again.trimmed().getOrDefault(test.id(), test)));
        }
        return found;
    }

    /** Gives what is left of the rejected tests without the assertions that failed. */
    private static List<NewTest> measure(Suite suite, Deadline deadline, Measurement into) {
        List<PlanStep> steps = suite.steps(Mode.MEASURE);
        List<PlanStep> backwards = new ArrayList<>(steps);
        Collections.reverse(backwards);
        List<String> elsewhere = suite.options(Elsewhere.WEST);
        CompletableFuture<Map<String, Result>> later =
                SideBySide.begin("verifier", () -> Suite.run(suite.jvm(elsewhere, Luck.CONTRARY), backwards, deadline));
        Map<String, Result> first = Suite.run(suite.jvm(List.of(), Luck.USUAL), steps, deadline);
        Map<String, Result> second = SideBySide.resultOf(later);
        // What runs only once in a JVM falls to whichever test comes first, so any test may confirm a goal.
        BitSet confirmed = new BitSet();
        second.values().stream().filter(Result::passed).forEach(result -> confirmed.or(result.covered()));
        List<NewTest> shorter = new ArrayList<>();
        Result nowhere = Result.of(Result.Ending.FAILED, "no class runs it");
        for (NewTest test : suite.tests()) {
            Result here = first.getOrDefault(test.id(), nowhere);
            Result result = here.passed() ? Objects.requireNonNull(second.get(test.id())) : here;
            here.covered().and(confirmed);
            if (!result.passed()) {
                into.rejected().put(test.id(), missFor(result, here.passed(), elsewhere));
                if (result.line() > 0) {
                    Trimmer.without(test, suite.lineIn(test, result.line())).ifPresent(shorter::add);
                }
            } else if (here.covered().isEmpty() && test.kills().isEmpty() && test.form() != NewTest.Form.UPDATE) {
                into.rejected().put(test.id(), Rejections.inFreshJvm("JaCoCo credits it with no goal"));
            } else {
                into.covered().put(test.id(), here.covered());
                into.probes().put(test.id(), here.probes());
            }
        }
        return shorter;
    }

    private static Miss missFor(Result result, boolean passedHere, List<String> elsewhere) {
        return switch (result.ending()) {
            case OUT_OF_TIME -> Rejections.OUT_OF_TIME;
            case GUARD_TRIPPED -> Rejections.guarded(result.message());
            default ->
                passedHere
                        ? Rejections.elsewhere(elsewhere, result.message())
                        : Rejections.inFreshJvm(result.message());
        };
    }
}
