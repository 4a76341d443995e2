package dev.offshoot.core.pipeline;

import dev.offshoot.core.git.TestRepository;
import dev.offshoot.core.problem.Progress;
import dev.offshoot.core.sandbox.Sandboxes;
import dev.offshoot.core.search.Strategy;
import dev.offshoot.model.Report;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Runs the whole engine on a sample, with a cap on runs in place of a clock. */
final class Runs {
    private Runs() {}

    static Report onEverything(TestRepository repository, List<String> globs, long runs, Strategy strategy, Path out)
            throws IOException {
        var machine = new Machine(Sandboxes.best(), System.getenv(), out.getParent(), System::nanoTime);
        return new Augmenter(machine, new TestGeneration(), Progress.silent())
                .run(new Augmenter.Options(
                        repository.folder(),
                        new Augmenter.Everything(globs),
                        null,
                        Duration.ofMinutes(1),
                        runs,
                        null,
                        0,
                        strategy,
                        out,
                        false))
                .report();
    }
}
