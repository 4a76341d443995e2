package dev.offshoot.core.project;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The formatter plugins of one module.
 *
 * @param goals as Maven's command line takes them
 */
record MavenFormatter(String module, List<Path> testSourceRoots, List<String> goals) {
    private static final Map<String, String> GOALS = Map.of(
            "com.diffplug.spotless:spotless-maven-plugin", "apply",
            "com.spotify.fmt:fmt-maven-plugin", "format",
            "com.coveo:fmt-maven-plugin", "format",
            "net.revelc.code.formatter:formatter-maven-plugin", "format",
            "net.revelc.code:impsort-maven-plugin", "sort",
            "io.spring.javaformat:spring-javaformat-maven-plugin", "apply");

    /** @param plugins the module's build plugins, each with the id of an execution that holds its settings, or none */
    static MavenFormatter of(BuildModule module, Map<String, String> plugins) {
        return new MavenFormatter(
                module.name(),
                module.testSourceRoots(),
                plugins.entrySet().stream()
                        .filter(plugin -> GOALS.containsKey(plugin.getKey()))
                        .map(plugin -> plugin.getKey() + ":" + GOALS.get(plugin.getKey())
                                + (plugin.getValue().isEmpty() ? "" : "@" + plugin.getValue()))
                        .toList());
    }

    boolean formats(Path source) {
        return !goals.isEmpty() && testSourceRoots.stream().anyMatch(source::startsWith);
    }

    /** Spotless may format any kind of file, so it is told which. The others format Java alone. */
    List<String> arguments(List<Path> sources) {
        String files = sources.stream()
                .map(source -> ".*" + Pattern.quote(source.getFileName().toString()))
                .collect(Collectors.joining(","));
        return Stream.concat(Stream.of("-DspotlessFiles=" + files, "--projects", ":" + module), goals.stream())
                .toList();
    }
}
