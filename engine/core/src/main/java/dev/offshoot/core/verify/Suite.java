package dev.offshoot.core.verify;

import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.project.BuildModule;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Patch;
import dev.offshoot.model.TestFile;
import dev.offshoot.worker.verify.VerifierMain.Luck;
import dev.offshoot.worker.verify.VerifierMain.Mode;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** The new tests of one module, compiled. */
public final class Suite {
    private final FreshJvm.Place place;
    private final TestSources sources;
    private final Path classes;
    private final List<NewTest> tests;

    Suite(FreshJvm.Place place, TestSources sources, Path classes, List<NewTest> tests) {
        this.place = place;
        this.sources = sources;
        this.classes = classes;
        this.tests = tests;
    }

    public List<NewTest> tests() {
        return tests;
    }

    public BuildModule module() {
        return place.module();
    }

    /** As {@code Class#method}, for each class that runs it. */
    public List<String> namesOf(NewTest test) {
        return sources.classesRunning(test).stream()
                .map(name -> name + "#" + test.name())
                .toList();
    }

    /** The folder of their class files. */
    public Path classes() {
        return classes;
    }

    /** Runs each test once, behind the guards, with some folders of classes in front of the project's. By test id. */
    public Map<String, Result> runOnce(List<Path> inFront, Deadline deadline) {
        List<Path> front = Stream.concat(Stream.of(classes), inFront.stream()).toList();
        return run(new FreshJvm(place, front, List.of(), Luck.USUAL), steps(Mode.ONCE), deadline);
    }

    /** Runs each test under JaCoCo, in one JVM. By test id. */
    public Map<String, Result> measureOnce(Deadline deadline) {
        return run(jvm(List.of(), Luck.USUAL), steps(Mode.MEASURE), deadline);
    }

    List<TestFile> files() {
        return sources.files();
    }

    List<PlanStep> steps(Mode mode) {
        return tests.stream()
                .flatMap(test -> sources.classesRunning(test).stream()
                        .map(name -> new PlanStep(mode, test.id(), test.framework(), name, test.name())))
                .toList();
    }

    FreshJvm jvm(List<String> options, Luck luck) {
        return new FreshJvm(place, List.of(classes), options, luck);
    }

    /** With the test classes as the project built them. */
    FreshJvm unpatchedJvm(List<String> options) {
        return new FreshJvm(place, List.of(), options, Luck.USUAL);
    }

    List<String> options(Elsewhere elsewhere) {
        return elsewhere.options(place.module().testJvm());
    }

    /** A line of the patched file as a line of the test's own source, from 1. */
    int lineIn(NewTest test, int line) {
        Patch.Placement placement =
                Objects.requireNonNull(sources.patch(tests).placements().get(test.id()));
        return line - placement.firstLine() + 1;
    }

    /** Of a test that runs in several classes: its first failure, or else all that it covers. */
    static Map<String, Result> run(FreshJvm jvm, List<PlanStep> steps, Deadline deadline) {
        List<Result> results = jvm.run(steps, deadline);
        Map<String, Result> byTest = new HashMap<>();
        for (int i = 0; i < steps.size(); i++) {
            byTest.merge(steps.get(i).id(), results.get(i), (earlier, later) -> {
                earlier.covered().or(later.covered());
                return earlier.passed() && !later.passed() ? later : earlier;
            });
        }
        return byTest;
    }
}
