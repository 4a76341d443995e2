package dev.offshoot.cli;

import dev.offshoot.core.pipeline.CacheChoice;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say where one run leaves things for the next. */
final class CacheFlags {
    @Option(
            names = "--cache",
            paramLabel = "DIR",
            description = "Where this repository's runs keep their work (default: under ~/.cache/offshoot).")
    @Nullable
    Path folder;

    @Option(names = "--no-cache", description = "Use nothing of earlier runs, and keep nothing.")
    boolean off;

    CacheChoice toChoice() {
        return new CacheChoice(!off, folder);
    }
}
