package dev.offshoot.core.pipeline;

import dev.offshoot.core.cache.Cache;
import dev.offshoot.core.compare.Comparison;
import dev.offshoot.core.detect.BuildOptions;
import dev.offshoot.core.detect.Builder;
import dev.offshoot.core.detect.JdkChoice;
import dev.offshoot.core.git.Revisions;
import dev.offshoot.core.problem.OffshootException;
import dev.offshoot.core.problem.Progress;
import dev.offshoot.core.project.BuildModule;
import dev.offshoot.core.project.Project;
import dev.offshoot.core.seed.TestClasses;
import dev.offshoot.core.verify.ValueRuns;
import dev.offshoot.isolation.Jdk;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds the two sides of a comparison, and runs the head's suite on both. */
public record Comparer(Machine machine, Progress progress) {

    /**
     * What the head, on its JDK, is compared with. At least one is given.
     *
     * @param revision by default the head itself
     * @param jdk by default the same
     */
    public record Before(
            @Nullable String revision, @Nullable String jdk) {}

    public Comparison run(Path directory, @Nullable String head, Before before, BuildOptions options, Path out)
            throws IOException {
        Revisions after = Revisions.ofHead(directory, head);
        Revisions base = before.revision() == null ? after : Revisions.ofHead(directory, before.revision());
        var unused = new OutputFolder(out);
        try (Scratch scratch = new Scratch(machine.temporaryFolder())) {
            var builder = new Builder(
                    machine.site(scratch.folder("head"), out, Cache.NONE, progress), after, options, Set.of());
            Jdk newJdk = builder.survey().jdks().candidates().get(0);
            Jdk oldJdk = named(before.jdk()).orElse(newJdk);
            if (base.equals(after) && oldJdk.equals(newJdk)) {
                throw OffshootException.usage("Both sides are the same commit on JDK " + newJdk.release()
                        + ": give another --base, --base-jdk or --jdk.");
            }
            // One suite has to load on both.
            BuildOptions onTheOlder = oldJdk.release() < newJdk.release()
                    ? options.withJdk(oldJdk.home().toString())
                    : options;
            Project suite = onTheOlder.equals(options)
                    ? builder.build().project()
                    : build(after, onTheOlder, scratch.folder("older"), out);
            Project old = base.equals(after) ? suite : build(base, onTheOlder, scratch.folder("base"), out);
            Path runs = scratch.folder("runs");
            Path newHome = before.jdk() == null ? suite.javaHome() : newJdk.home();
            Path oldHome = before.jdk() == null ? newHome : oldJdk.home();
            progress.stage("Comparing " + base.head().substring(0, 8) + " on " + oldHome + " with "
                    + after.head().substring(0, 8) + " on " + newHome);

            Comparison comparison = Comparison.EMPTY;
            for (BuildModule module : suite.modules()) {
                List<String> classes = new ArrayList<>(module.testJvm().testClasses());
                List<String> passedOver = new TestClasses(module).passedOver();
                comparison = comparison.and(Comparison.passingOver(passedOver));
                classes.removeAll(passedOver);
                if (!classes.isEmpty()) {
                    progress.stage("Running the tests of " + module.name() + " on both");
                    comparison = comparison.and(Comparison.of(
                            classes,
                            new ValueRuns(
                                    machine.sandbox(),
                                    new Project(suite.root(), oldHome, suite.modules()),
                                    onProductOf(old, module, suite),
                                    runs),
                            new ValueRuns(
                                    machine.sandbox(),
                                    new Project(suite.root(), newHome, suite.modules()),
                                    module,
                                    runs)));
                }
            }
            if (comparison.values() == 0) {
                throw OffshootException.usage(
                        comparison.broken().isEmpty()
                                ? "There is no test to compare"
                                        + (comparison.passedOver().isEmpty() ? "" : " that needs no container")
                                        + ": write a suite with offshoot generate, and commit it."
                                : "No test runs on either side, so nothing was compared. They have no network here: start with "
                                        + comparison.broken().get(0) + ".");
            }
            return comparison;
        }
    }

    private Optional<Jdk> named(@Nullable String jdk) {
        return Optional.ofNullable(jdk)
                .map(name -> JdkChoice.named(name, "the command", Jdk.installed(machine.environment()))
                        .candidates()
                        .get(0));
    }

    private Project build(Revisions revisions, BuildOptions options, Path scratch, Path out) throws IOException {
        return new Builder(machine.site(scratch, out, Cache.NONE, progress), revisions, options, Set.of())
                .build()
                .project();
    }

    /** The module's tests and their resources, on the other side's classes and libraries. Libraries that only the tests' side has come last. */
    private static BuildModule onProductOf(Project old, BuildModule module, Project suite) {
        if (old.equals(suite)) {
            return module;
        }
        BuildModule same = old.modules().stream()
                .filter(other -> other.name().equals(module.name()))
                .findFirst()
                .or(() -> old.modules().stream()
                        .filter(only -> old.modules().size() == 1)
                        .findFirst())
                .orElseThrow(() ->
                        OffshootException.usage("The base has no module " + module.name() + ": give a later --base."));
        Stream<Path> tests = module.testClassPath().stream()
                .filter(entry -> entry.startsWith(module.buildFolder())
                        && String.valueOf(entry.getFileName()).startsWith("test"));
        Stream<Path> libraries = module.testClassPath().stream().filter(entry -> !entry.startsWith(suite.root()));
        return module.withClassPath(Stream.of(tests, same.testClassPath().stream(), libraries)
                .flatMap(Function.identity())
                .distinct()
                .toList());
    }
}
