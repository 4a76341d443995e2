package dev.offshoot.core.pipeline;

import dev.offshoot.core.change.PathFilter;
import dev.offshoot.core.detect.BuildOptions;
import dev.offshoot.core.git.TestRepository;
import dev.offshoot.core.problem.Progress;
import dev.offshoot.core.sandbox.Sandboxes;
import dev.offshoot.core.search.Strategy;
import dev.offshoot.core.search.Tuning;
import dev.offshoot.model.Caps;
import dev.offshoot.model.Report;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Runs the whole engine on a sample, with a cap on runs in place of a clock. */
final class Runs {
    private Runs() {}

    static Report onEverything(TestRepository repository, List<String> globs, long runs, Strategy strategy, Path out)
            throws IOException {
        return run(
                repository,
                new Augmenter.Everything(false),
                new PathFilter(globs, List.of()),
                upTo(runs),
                strategy,
                out);
    }

    static Report since(TestRepository repository, String base, long runs, Path out) throws IOException {
        return run(repository, new Augmenter.Since(base), PathFilter.ALL, upTo(runs), Strategy.REFINE, out);
    }

    /** For a sample whose build is beside the point: javac alone takes a fraction of Maven's time. */
    private static BuildOptions byHand() {
        List<Path> junit = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(Path::of)
                .filter(jar -> jar.getFileName().toString().matches("(junit|opentest4j|apiguardian|hamcrest)-.*"))
                .toList();
        return new BuildOptions(
                null, null, List.of(Path.of("src/main/java")), List.of(Path.of("src/test/java")), junit);
    }

    private static Budgets upTo(long runs) {
        return new Budgets(Duration.ofMinutes(1), runs, Caps.NONE, null, Set.of());
    }

    static Report run(
            TestRepository repository,
            Augmenter.Scope scope,
            PathFilter paths,
            Budgets budgets,
            Strategy strategy,
            Path out)
            throws IOException {
        Tuning usual = Tuning.DEFAULT;
        var tuning = new Tuning(
                strategy,
                usual.algorithms(),
                usual.interleaving(),
                usual.localSearch(),
                usual.negations(),
                usual.solver(),
                null,
                true);
        return run(repository, scope, paths, budgets, tuning, out);
    }

    static Report onEverything(TestRepository repository, long runs, Tuning tuning, Path out) throws IOException {
        return run(repository, new Augmenter.Everything(false), PathFilter.ALL, upTo(runs), tuning, out);
    }

    private static Report run(
            TestRepository repository,
            Augmenter.Scope scope,
            PathFilter paths,
            Budgets budgets,
            Tuning tuning,
            Path out)
            throws IOException {
        var machine = new Machine(Sandboxes.best(), System.getenv(), out.getParent(), System::nanoTime);
        return new Augmenter(machine, new TestGeneration(), Progress.silent())
                .run(new Augmenter.Options(
                        repository.folder(),
                        scope,
                        null,
                        paths,
                        Files.exists(repository.folder().resolve("pom.xml")) ? BuildOptions.NONE : byHand(),
                        budgets,
                        0,
                        tuning,
                        out,
                        CacheChoice.OFF,
                        false))
                .report();
    }
}
