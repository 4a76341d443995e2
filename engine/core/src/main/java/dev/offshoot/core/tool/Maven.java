package dev.offshoot.core.tool;

import dev.offshoot.core.sandbox.Command;
import dev.offshoot.core.sandbox.Jars;
import dev.offshoot.maven.Protocol;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Maven, watched from within by Offshoot's extension.
 *
 * @param styleGoals they run after the last phase
 */
record Maven(BuildJob job, MavenInstallation installation, List<String> styleGoals) implements Dialect {
    private static final String NO_TEST = "OffshootNoClass";

    /** A coverage rule cannot hold when few tests run. The rest is for a release, and no unit test can break it. */
    private static final List<String> OPTIONS = List.of("""
            --batch-mode -Dstyle.color=never -DfailIfNoTests=false -Dsurefire.failIfNoSpecifiedTests=false
            -Djacoco.skip=true -Dgpg.skip=true -Dinvoker.skip=true -DskipITs -DskipPitest=true -Dmaven.javadoc.skip=true
            -Dcyclonedx.skip=true -Dspdx.skip=true -Ddependency-check.skip=true -Djapicmp.skip=true -Drevapi.skip=true
            -Dspring-boot.repackage.skip=true -Ddocker.skip=true -Djib.skip=true""".split("\\s", -1));

    private static final Map<String, String> FORMATTERS = Map.of(
            "com.diffplug.spotless:spotless-maven-plugin", "apply",
            "com.spotify.fmt:fmt-maven-plugin", "format",
            "com.coveo:fmt-maven-plugin", "format",
            "net.revelc.code.formatter:formatter-maven-plugin", "format",
            "net.revelc.code:impsort-maven-plugin", "sort",
            "io.spring.javaformat:spring-javaformat-maven-plugin", "apply");

    static Maven of(BuildJob job) throws IOException {
        return new Maven(job, MavenInstallation.find(job), StyleGoals.of(job));
    }

    @Override
    public String name() {
        return "Maven";
    }

    @Override
    public boolean isWrapped() {
        return installation.program().startsWith(job.root());
    }

    @Override
    public List<Path> libraries() {
        return List.of(installation.localRepository());
    }

    @Override
    public boolean mayStopShort() throws IOException {
        return !MavenLayout.elements(job.directory().resolve("pom.xml"), "module")
                .isEmpty();
    }

    @Override
    public Optional<Dialect> without(String step, String reason) {
        List<String> others = styleGoals.stream()
                .filter(goal -> !StyleGoals.isToBlame(goal, step, reason))
                .toList();
        return others.equals(styleGoals) ? Optional.empty() : Optional.of(new Maven(job, installation, others));
    }

    @Override
    public List<String> describing(BuildTool.Depth depth) {
        return upTo(depth, "-D" + Protocol.DESCRIBE + "=true", "-Dtest=" + NO_TEST);
    }

    @Override
    public List<String> checking(Set<String> testClasses, BuildTool.Depth depth) {
        String tests = testClasses.stream()
                .map(name -> name.replace('.', '/'))
                .sorted()
                .collect(Collectors.joining(","));
        return upTo(depth, "-Dtest=" + (tests.isEmpty() ? NO_TEST : tests));
    }

    /** Its incremental compilation compiles a whole module when one source changes. */
    @Override
    public List<String> compilingOnlyNewerSources() {
        return List.of("-Dmaven.compiler.useIncrementalCompilation=false");
    }

    /** Spotless may format any kind of file, so it is told which. The others format Java alone. */
    @Override
    public List<String> formatting(Descriptions.Described module, List<Path> sources) {
        List<String> goals = module.plugins().entrySet().stream()
                .filter(plugin -> FORMATTERS.containsKey(plugin.getKey()))
                .map(plugin -> plugin.getKey() + ":" + FORMATTERS.get(plugin.getKey())
                        + (plugin.getValue().isEmpty() ? "" : "@" + plugin.getValue()))
                .toList();
        String files = sources.stream()
                .map(source -> ".*" + Pattern.quote(source.getFileName().toString()))
                .collect(Collectors.joining(","));
        return goals.isEmpty()
                ? goals
                : Stream.concat(
                                Stream.of(
                                        "-DspotlessFiles=" + files,
                                        "--projects",
                                        ":" + module.module().name()),
                                goals.stream())
                        .toList();
    }

    @Override
    public Command command(List<String> arguments, Path output, boolean network) {
        Path extension = Jars.of(Protocol.class);
        List<String> line = new ArrayList<>(List.of(installation.program().toString()));
        // Maven before 3.9 does not read MAVEN_ARGS.
        MavenInstallation.otherSettings(job.environment())
                .ifPresent(file -> line.addAll(List.of("--settings", file.toString())));
        job.arguments().stream().filter(word -> !StyleGoals.includes(word)).forEach(line::add);
        String profiles = job.environment().getOrDefault("OFFSHOOT_MAVEN_PROFILES", "");
        line.addAll(profiles.isBlank() ? List.of() : List.of("-P" + profiles));
        line.addAll(OPTIONS);
        line.add("-Dmaven.ext.class.path=" + extension);
        line.add("-Dmaven.repo.local=" + installation.localRepository());
        line.add("-D" + Protocol.OUTPUT + "=" + output);
        line.addAll(network ? List.of() : List.of("--offline"));
        line.addAll(arguments);

        Map<String, String> variables = new HashMap<>(installation.variables());
        List<Path> readable = new ArrayList<>(installation.files());
        readable.add(extension);
        List<Path> writable = new ArrayList<>(List.of(output));
        (network ? writable : readable).addAll(installation.caches());
        if (network) {
            variables.putAll(installation.secrets());
        }
        return job.command(line, variables, readable, writable, network);
    }

    private List<String> upTo(BuildTool.Depth depth, String... options) {
        Stream<String> goals = depth == BuildTool.Depth.TESTS
                ? Stream.of("test")
                : Stream.concat(Stream.of("verify"), styleGoals.stream());
        return Stream.concat(Stream.of(options), goals).toList();
    }
}
