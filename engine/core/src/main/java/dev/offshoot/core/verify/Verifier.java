package dev.offshoot.core.verify;

import dev.offshoot.core.goal.Goals;
import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.project.BuildModule;
import dev.offshoot.core.project.BuildTool;
import dev.offshoot.core.project.Project;
import dev.offshoot.core.sandbox.Sandbox;
import dev.offshoot.model.Miss;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.TestFile;
import dev.offshoot.model.Variant;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TimeZone;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;

/** Tries new tests as they will be delivered. Only this may say that a goal is covered. */
public final class Verifier {
    private final Sandbox sandbox;
    private final BuildTool buildTool;
    private final Project project;
    private final Goals goals;
    private final Path scratch;

    /**
     * What fresh JVMs found. Each test is in one of the two maps, by its id.
     *
     * @param covered the indexes of the goals that it covers; never empty
     */
    public record Measurement(Map<String, BitSet> covered, Map<String, Miss> rejected) {}

    /**
     * What the project's own build found.
     *
     * @param kept in their given order; the build passed with exactly these
     * @param rejected by test id
     * @param notes for the report
     */
    public record Admission(List<NewTest> kept, Map<String, Miss> rejected, List<String> notes) {}

    public Verifier(Sandbox sandbox, BuildTool buildTool, Project project, Goals goals, Path scratch) {
        this.sandbox = sandbox;
        this.buildTool = buildTool;
        this.project = project;
        this.goals = goals;
        this.scratch = scratch;
    }

    /**
     * Compiles the tests and runs them under JaCoCo and the guards, in a few seconds. Each runs twice in each of two
     * JVMs, which take them in opposite orders, so that a result that varies or leans on another test is found out. The
     * second has another time zone and locale. A test that the deadline cuts off is rejected.
     */
    public Measurement measure(List<TestFile> files, List<NewTest> tests, Deadline deadline) {
        Measurement measurement = new Measurement(new LinkedHashMap<>(), new LinkedHashMap<>());
        try {
            TestSources sources = new TestSources(project, files, Map.of());
            Map<BuildModule, List<NewTest>> byModule = tests.stream()
                    .collect(Collectors.groupingBy(sources::moduleOf, LinkedHashMap::new, Collectors.toList()));
            for (Map.Entry<BuildModule, List<NewTest>> module : byModule.entrySet()) {
                measure(sources, module.getKey(), module.getValue(), deadline, measurement);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return measurement;
    }

    /**
     * Runs the project's own build on the classes that the tests go into, and drops the tests that break compilation,
     * style or any other test. The scratch copy's sources are left as they were. It counts as building, not as budget.
     *
     * @param failedBefore existing tests that are known to fail, as {@code Class#method}; knowing them saves a build
     */
    public Admission gate(List<TestFile> files, List<NewTest> tests, Set<String> failedBefore) {
        return gate(files, tests, Map.of(), failedBefore);
    }

    /** The same, for tests of which some are written otherwise, or switched off. */
    public Admission gate(
            List<TestFile> files, List<NewTest> tests, Map<String, Variant> variants, Set<String> failedBefore) {
        try {
            return new Gate(buildTool, new TestSources(project, files, variants), failedBefore).admit(tests);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void measure(
            TestSources sources, BuildModule module, List<NewTest> tests, Deadline deadline, Measurement into)
            throws IOException {
        Path folder = Files.createTempDirectory(Files.createDirectories(scratch), "verify-");
        Path classes = Files.createDirectory(folder.resolve("classes"));
        List<NewTest> compiled = new TestCompiler(sources, module, classes).compile(tests, deadline, into.rejected());
        List<CoverageJvm.Case> cases = compiled.stream()
                .flatMap(test -> sources.classesRunning(test).stream().map(name -> new CoverageJvm.Case(test, name)))
                .toList();
        CoverageJvm jvm = new CoverageJvm(sandbox, project, module, goals, classes, List.of());
        List<String> elsewhere =
                Elsewhere.options(module.testJvm(), TimeZone.getDefault(), Locale.getDefault(Locale.Category.FORMAT));
        CoverageJvm otherJvm = new CoverageJvm(sandbox, project, module, goals, classes, elsewhere);
        List<CoverageJvm.Case> backwards = new ArrayList<>(cases);
        Collections.reverse(backwards);
        CompletableFuture<Measurement> later = CompletableFuture.supplyAsync(
                () -> otherJvm.run(backwards, deadline), task -> new Thread(task, "offshoot-verifier").start());
        Measurement first = jvm.run(cases, deadline);
        Measurement second = later.join();
        // What runs only once in a JVM falls to whichever test comes first, so any test may confirm a goal.
        BitSet confirmed = new BitSet();
        second.covered().values().forEach(confirmed::or);
        for (NewTest test : compiled) {
            Miss miss =
                    first.rejected().getOrDefault(test.id(), second.rejected().get(test.id()));
            BitSet covered = first.covered().getOrDefault(test.id(), new BitSet());
            covered.and(confirmed);
            if (miss != null) {
                into.rejected().put(test.id(), miss);
            } else if (covered.isEmpty()) {
                into.rejected().put(test.id(), Misses.inFreshJvm("JaCoCo credits it with no goal"));
            } else {
                into.covered().put(test.id(), covered);
            }
        }
    }
}
