package dev.offshoot.core.project;

import java.nio.file.Path;
import java.util.List;

/**
 * A project that has been built.
 *
 * @param root a scratch copy of the repository at the head commit, never the user's own tree
 * @param javaHome the JDK that its tests run on
 */
public record Project(Path root, Path javaHome, List<BuildModule> modules) {}
