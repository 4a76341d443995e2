package dev.offshoot.cli;

import dev.offshoot.core.detect.BuildOptions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how a project is built, for when that cannot be detected. */
final class BuildFlags {
    @Option(
            names = "--jdk",
            paramLabel = "JDK",
            description = "The JDK to build and test on: a release such as 21, or its folder.")
    @Nullable
    String jdk;

    @Option(
            names = "--build-args",
            paramLabel = "ARGS",
            description = "For Maven or Gradle, in place of those in the CI file, as in --build-args='-Pci -Dx=1'.")
    @Nullable
    List<String> arguments;

    @Option(
            names = "--sources",
            paramLabel = "DIR",
            description = "With no Maven or Gradle: a folder of product code, from the top of the repository.")
    List<Path> sources = new ArrayList<>();

    @Option(names = "--test-sources", paramLabel = "DIR", description = "The same for tests. Each may be repeated.")
    List<Path> testSources = new ArrayList<>();

    @Option(
            names = "--class-path",
            paramLabel = "PATH",
            split = "${sys:path.separator}",
            description = "The libraries of such a project, as java takes them.")
    List<Path> classPath = new ArrayList<>();

    BuildOptions toOptions() {
        return new BuildOptions(jdk, arguments, sources, testSources, classPath);
    }
}
