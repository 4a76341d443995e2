package dev.offshoot.plugin;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Writes tests for what a commit changed, as the command {@code offshoot augment} does. */
@Mojo(name = "augment", aggregator = true, threadSafe = true)
public final class AugmentMojo extends AbstractMojo {
    /** Where the change starts; by default the parent commit. */
    @Parameter(property = "offshoot.base")
    @Nullable
    String base;

    /** Time for all but the project's own builds, such as 90s or 2m. */
    @Parameter(property = "offshoot.budget")
    @Nullable
    String budget;

    /** Also writes the new tests into the working tree. */
    @Parameter(property = "offshoot.apply")
    boolean apply;

    /** Any further options of the command. */
    @Parameter(property = "offshoot.options")
    List<String> options = List.of();

    @Parameter(property = "offshoot.out", defaultValue = "${project.build.directory}/offshoot")
    File out = new File("");

    @Parameter(defaultValue = "${basedir}", readonly = true)
    File directory = new File("");

    @Parameter(defaultValue = "${plugin.artifacts}", readonly = true)
    List<Artifact> engine = List.of();

    @Parameter(defaultValue = "${session.request.userSettingsFile}", readonly = true)
    File settings = new File("");

    @Parameter(defaultValue = "${session.request.activeProfiles}", readonly = true)
    List<String> profiles = List.of();

    /** Keeps the build that Offshoot starts from starting Offshoot, where the goal is bound to a phase. */
    @Parameter(defaultValue = "${offshoot.output}", readonly = true)
    @Nullable
    String withinARun;

    @Override
    public void execute() throws MojoExecutionException, MojoFailureException {
        if (withinARun != null) {
            return;
        }
        ProcessBuilder builder = new ProcessBuilder(command()).redirectErrorStream(true);
        addTo(builder.environment());
        try {
            Process process = builder.start();
            String last = "";
            try (var output = process.inputReader()) {
                for (String line = output.readLine(); line != null; line = output.readLine()) {
                    getLog().info(line);
                    last = line;
                }
            }
            if (process.onExit().join().exitValue() != 0) {
                throw new MojoFailureException(last);
            }
        } catch (IOException e) {
            throw new MojoExecutionException("Cannot start Offshoot's engine", e);
        }
    }

    void addTo(Map<String, String> environment) {
        environment.putIfAbsent("OFFSHOOT_MAVEN_HOME", System.getProperty("maven.home", ""));
        if (settings.isFile()
                && !settings.toPath().equals(Path.of(System.getProperty("user.home"), ".m2", "settings.xml"))) {
            environment.put("OFFSHOOT_MAVEN_SETTINGS", settings.getPath());
        }
        // As an option they would replace the project's own arguments, and the settings alone can make one active.
        environment.put("OFFSHOOT_MAVEN_PROFILES", String.join(",", profiles));
        // The engine then ends with Maven, however that ends.
        environment.put("OFFSHOOT_LIFELINE", "true");
    }

    List<String> command() {
        String classPath =
                engine.stream().map(jar -> jar.getFile().getPath()).collect(Collectors.joining(File.pathSeparator));
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:ReservedCodeCacheSize=240m",
                "-XX:MetaspaceSize=256m",
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                classPath,
                "dev.offshoot.cli.Main",
                "augment",
                directory.getPath(),
                "--out=" + out));
        if (base != null) {
            command.add("--base=" + base);
        }
        if (budget != null) {
            command.add("--budget=" + budget);
        }
        if (apply) {
            command.add("--apply");
        }
        command.addAll(options);
        return command;
    }
}
