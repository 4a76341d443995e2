package dev.offshoot.core.tool;

import dev.offshoot.core.problem.OffshootException;
import dev.offshoot.core.project.Folders;
import dev.offshoot.core.sandbox.Command;
import dev.offshoot.core.sandbox.ShortLivedJvm;
import dev.offshoot.isolation.Installations;
import dev.offshoot.maven.Protocol;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Gradle, watched from within by an init script.
 *
 * @param home its caches, and the user's settings
 * @param leftOut tasks that fail with no new test
 */
record Gradle(BuildJob job, Path program, Path home, List<String> leftOut) implements Dialect {
    private static final List<String> SCRIPTS = List.of("mirror.init.gradle", "watch.init.gradle");
    private static final int MOST_LEFT_OUT = 3;
    private static final String DISTRIBUTIONS = "OFFSHOOT_GRADLE_DISTRIBUTIONS";
    private static final String WRAPPER_PROPERTIES = "gradle/wrapper/gradle-wrapper.properties";
    private static final Pattern FOR_EVERY_BUILD = Pattern.compile("GRADLE_OPTS|OFFSHOOT_GRADLE_(MIRROR|PLUGINS)");
    private static final Pattern SECRETS = Pattern.compile("ORG_GRADLE_PROJECT_.*");

    /** A daemon would outlive its sandbox, and a cached configuration would not run the script. */
    private static final List<String> OPTIONS = List.of("""
            --no-daemon --console=plain -Dorg.gradle.configuration-cache=false
            -Dorg.gradle.unsafe.configuration-cache=false -Dorg.gradle.unsafe.isolated-projects=false
            -Dorg.gradle.configureondemand=false -Dorg.gradle.vfs.watch=false
            -Pkotlin.compiler.execution.strategy=in-process""".split("\\s", -1));

    /** The project's wrapper, else the installed one. */
    static Gradle find(BuildJob job) throws IOException {
        String user = job.environment().getOrDefault("HOME", System.getProperty("user.home"));
        Path home =
                Files.createDirectories(Path.of(job.environment().getOrDefault("GRADLE_USER_HOME", user + "/.gradle"))
                        .toAbsolutePath());
        for (Path folder : Folders.upFrom(job.directory(), job.root())) {
            Path script = folder.resolve("gradlew");
            Path properties = folder.resolve(WRAPPER_PROPERTIES);
            if (job.wrapper()
                    && Files.isRegularFile(script)
                    && Files.isRegularFile(properties)
                    && Folders.holds(job.root(), script)
                    && Folders.holds(job.root(), properties)) {
                script.toFile().setExecutable(true);
                redirect(properties, job.environment().getOrDefault(DISTRIBUTIONS, ""));
                return new Gradle(job, script, home, List.of());
            }
        }
        Path installed = Installations.gradle(job.environment())
                .orElseThrow(
                        () -> OffshootException.usage(
                                "The project has no Gradle wrapper and there is no gradle on the PATH: commit a wrapper, or install Gradle."));
        return new Gradle(job, installed, home, List.of());
    }

    /** The wrapper takes its address from nowhere but this file. */
    private static void redirect(Path properties, String mirror) throws IOException {
        if (!mirror.isEmpty()) {
            String text = Files.readString(properties, StandardCharsets.ISO_8859_1)
                    .replaceFirst(
                            "(?m)^distributionUrl\\s*=.*/",
                            Matcher.quoteReplacement("distributionUrl=" + mirror.replaceFirst("/?$", "/")));
            Files.writeString(properties, text, StandardCharsets.ISO_8859_1);
        }
    }

    @Override
    public String name() {
        return "Gradle";
    }

    @Override
    public boolean isWrapped() {
        return program.startsWith(job.root());
    }

    @Override
    public List<Path> libraries() {
        return Stream.concat(caches().stream(), Stream.of(installation(), localMavenRepository()))
                .toList();
    }

    @Override
    public boolean mayStopShort() {
        return true;
    }

    @Override
    public Optional<Dialect> without(String step, String reason) {
        // Without a task that builds something, the tests would run on less than they need.
        return step.matches("(?i)(:[\\w.-]+)*:(checkstyle|pmd|spotbugs|spotless|license|checkFormat|forbiddenApis)\\w*")
                        && leftOut.size() < MOST_LEFT_OUT
                ? Optional.of(new Gradle(
                        job,
                        program,
                        home,
                        Stream.concat(leftOut.stream(), Stream.of(step)).toList()))
                : Optional.empty();
    }

    @Override
    public List<String> describing(BuildTool.Depth depth) {
        return List.of("-D" + Protocol.DESCRIBE + "=true", ":offshootDescribe", task(depth));
    }

    @Override
    public List<String> checking(Set<String> testClasses, BuildTool.Depth depth) {
        return List.of("-Doffshoot.tests=" + String.join(",", new TreeSet<>(testClasses)), task(depth));
    }

    @Override
    public List<String> formatting(Descriptions.Described module, List<Path> sources) {
        return List.copyOf(module.plugins().keySet());
    }

    @Override
    public Command command(List<String> arguments, Path output, boolean network) throws IOException {
        String jdks = job.jdks().stream().map(Path::toString).collect(Collectors.joining(","));
        List<String> line = new ArrayList<>(List.of(program.toString()));
        line.addAll(job.arguments());
        leftOut.forEach(task -> line.add("--exclude-task=" + task));
        line.addAll(OPTIONS);
        for (String name : SCRIPTS) {
            try (InputStream text = Objects.requireNonNull(Gradle.class.getResourceAsStream(name))) {
                Files.copy(text, output.resolve(name));
            }
            line.addAll(List.of("--init-script", output.resolve(name).toString()));
        }
        line.add("-D" + Protocol.OUTPUT + "=" + output);
        // These are project properties in older versions, and system properties in newer ones.
        Stream.of("-Porg.gradle.java.installations.", "-Dorg.gradle.java.installations.")
                .forEach(start -> line.addAll(List.of(start + "paths=" + jdks, start + "auto-download=false")));
        line.addAll(network ? List.of() : List.of("--offline"));
        line.addAll(arguments);

        Map<String, String> variables = job.variables(FOR_EVERY_BUILD);
        variables.put("GRADLE_USER_HOME", home.toString());
        // Unlike the usual options, this reaches the JVM that Gradle starts for the build itself.
        variables.put("JAVA_TOOL_OPTIONS", String.join(" ", ShortLivedJvm.ON_ANY_COLLECTOR) + " -Xss4m");
        // A script may read one while it is configured, and fails if there is none.
        job.variables(SECRETS).forEach((name, value) -> variables.put(name, network ? value : "offline"));
        List<Path> readable = new ArrayList<>(isWrapped() ? List.of() : Installations.filesOf(installation()));
        readable.add(localMavenRepository());
        Stream.of("gradle.properties", "init.d", "init.gradle", "init.gradle.kts")
                .map(home::resolve)
                .forEach(readable::add);
        // Even offline, Gradle locks and writes its caches. The rest of its home is the sandbox's own.
        List<Path> writable = new ArrayList<>(List.of(output));
        for (Path cache : caches()) {
            writable.add(Files.createDirectories(cache));
        }
        return job.command(line, variables, readable, writable, network);
    }

    private List<Path> caches() {
        return List.of(home.resolve("caches"), home.resolve("wrapper"));
    }

    private Path installation() {
        return isWrapped()
                ? home.resolve("wrapper")
                : program.resolveSibling("..").normalize();
    }

    private static Path localMavenRepository() {
        return Path.of(System.getProperty("user.home"), ".m2", "repository");
    }

    private static String task(BuildTool.Depth depth) {
        return depth == BuildTool.Depth.TESTS ? ":offshootTest" : ":offshootCheck";
    }
}
