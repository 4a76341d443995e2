package dev.offshoot.cli;

import dev.offshoot.core.problem.OffshootException;
import dev.offshoot.model.FormatException;
import dev.offshoot.model.config.Limit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that every command which runs tests has. */
final class WorkerMemory {
    @Option(
            names = "--worker-memory",
            paramLabel = "SIZE",
            description = "The heap of each JVM that tries or verifies tests, such as 512m or 2g.")
    @Nullable
    String size;

    @Nullable
    Integer megabytes() {
        try {
            return size == null ? null : Limit.WORKER_MEMORY.parse(size);
        } catch (FormatException e) {
            throw OffshootException.usage("--" + e.getMessage());
        }
    }
}
