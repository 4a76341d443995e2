package dev.offshoot.core.project;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A project that has been built.
 *
 * @param root a scratch copy of the repository at the head commit, never the user's own tree
 * @param javaHome the JDK that its tests run on
 */
public record Project(Path root, Path javaHome, List<BuildModule> modules) {
    /** The same, with this heap for every JVM of tests, whatever the build asks for. Null changes nothing. */
    public Project withHeap(@Nullable Integer megabytes) {
        return megabytes == null
                ? this
                : new Project(
                        root,
                        javaHome,
                        modules.stream()
                                .map(module -> module.withHeap(megabytes))
                                .toList());
    }
}
