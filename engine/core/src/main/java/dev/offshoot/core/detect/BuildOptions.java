package dev.offshoot.core.detect;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the command line says of the build. It outweighs {@code .offshoot.yml}, which outweighs all that is detected.
 *
 * @param jdk a release, or the folder of a JDK
 * @param arguments for the build tool; null where none are given
 */
public record BuildOptions(
        @Nullable String jdk,
        @Nullable List<String> arguments,
        List<Path> sources,
        List<Path> testSources,
        List<Path> classPath) {

    public static final BuildOptions NONE = new BuildOptions(null, null, List.of(), List.of(), List.of());

    public BuildOptions withJdk(String other) {
        return new BuildOptions(other, arguments, sources, testSources, classPath);
    }
}
