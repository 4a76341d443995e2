package dev.offshoot.core.project;

import dev.offshoot.isolation.Jdk;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A project that has been built.
 *
 * @param root a scratch copy of the repository at the head commit, never the user's own tree
 * @param javaHome the JDK that its tests run on, which is no newer than ours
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

    /** What makes our own javac take a module's tests as the project's would. */
    public List<String> languageOptions(BuildModule module) {
        if (Jdk.at(javaHome).filter(jdk -> jdk.release() == 8).isPresent()) {
            return List.of("--release", "8");
        }
        int ours = Runtime.version().feature();
        int level = Math.min(Math.max(module.testLanguageLevel(), 8), ours);
        List<String> options = new ArrayList<>(List.of("-source", "" + level, "-target", "" + level));
        if (level == ours && module.testJvm().arguments().contains("--enable-preview")) {
            options.add("--enable-preview");
        }
        return options;
    }
}
