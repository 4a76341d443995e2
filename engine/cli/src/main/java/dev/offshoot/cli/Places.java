package dev.offshoot.cli;

import java.nio.file.Path;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Where a command reads and writes. */
final class Places {
    @Parameters(
            arity = "0..1",
            paramLabel = "DIR",
            defaultValue = ".",
            description = "A project in a git repository (default: this folder).")
    Path directory = Path.of(".");

    @Option(
            names = "--out",
            paramLabel = "DIR",
            defaultValue = "offshoot-out",
            description = "Where patch.diff, report.json and run.html go (default: ${DEFAULT-VALUE}).")
    Path out = Path.of(".");

    @Mixin
    BuildFlags build = new BuildFlags();
}
