package dev.offshoot.maven;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Stream;
import javax.inject.Inject;
import javax.inject.Named;
import javax.inject.Singleton;
import org.apache.maven.eventspy.AbstractEventSpy;
import org.apache.maven.execution.ExecutionEvent;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;

/** Watches a build: describes its modules, steers Surefire, and notes what failed. */
@Named("offshoot")
@Singleton
public final class BuildSpy extends AbstractEventSpy {
    private static final String SUREFIRE = "maven-surefire-plugin:test";

    private final RepositorySystem repositories;
    private final Map<MavenProject, String> encodings = new HashMap<>();
    private final Set<MavenProject> beingTested = new HashSet<>();
    private int surefireRuns;

    @Inject
    public BuildSpy(RepositorySystem repositories) {
        this.repositories = repositories;
    }

    @Override
    public synchronized void onEvent(Object any) throws IOException {
        if (!(any instanceof ExecutionEvent)) {
            return;
        }
        ExecutionEvent event = (ExecutionEvent) any;
        if (event.getType() == ExecutionEvent.Type.ProjectDiscoveryStarted) {
            Files.write(output(event).resolve(Protocol.STARTED_FILE), new byte[0]);
        } else if (event.getType() == ExecutionEvent.Type.MojoStarted) {
            beforePlugin(event);
        } else if (event.getType() == ExecutionEvent.Type.MojoFailed
                || event.getType() == ExecutionEvent.Type.ProjectFailed) {
            noteFailure(event, event.getException());
        }
    }

    private void beforePlugin(ExecutionEvent event) throws IOException {
        String plugin = plugin(event);
        if (plugin.equals("maven-compiler-plugin:testCompile")) {
            encodings.put(event.getProject(), new Parameters(event).text(Protocol.ENCODING));
        } else if (plugin.startsWith("maven-failsafe-plugin:")) {
            new Parameters(event).set("skipTests", "true");
        } else if (plugin.equals(SUREFIRE)) {
            beforeSurefire(event);
        }
    }

    private void beforeSurefire(ExecutionEvent event) throws IOException {
        MavenProject project = event.getProject();
        Parameters surefire = new Parameters(event);
        String run = String.format(Locale.ROOT, "%05d", surefireRuns++);
        beingTested.add(project);
        surefire.set("failIfNoTests", "false");
        surefire.set("failIfNoSpecifiedTests", "false");
        surefire.set("testFailureIgnore", "true");
        surefire.set("skipAfterFailureCount", "0");
        surefire.set("disableXmlReport", "false");
        surefire.remove("statelessTestsetReporter");
        Path reports = output(event).resolve(Protocol.REPORTS_FOLDER).resolve(run);
        surefire.set("reportsDirectory", reports.toString());
        if (Boolean.parseBoolean(event.getSession().getUserProperties().getProperty(Protocol.DESCRIBE))) {
            // With no class to look at, Surefire would not fetch its provider, which later builds need offline.
            surefire.set("test", anyClassIn(surefire.text(Protocol.TEST_CLASSES)) + "#offshootRunsNoTest");
            ClassPaths classPaths = new ClassPaths(repositories, event.getSession(), project);
            try {
                Properties description = new ModuleDescription(
                                project, surefire, event.getSession().getUserProperties())
                        .describe(classPaths, encodings.getOrDefault(project, ""));
                write(output(event).resolve(run + Protocol.MODULE_FILE), description);
            } catch (IOException | RuntimeException e) {
                // Maven would only log it, and go on.
                noteFailure(event, e);
            }
        }
    }

    private void noteFailure(ExecutionEvent event, Exception cause) throws IOException {
        Path file = output(event).resolve(Protocol.FAILURE_FILE);
        if (!Files.exists(file)) {
            boolean afterTests =
                    beingTested.contains(event.getProject()) && !plugin(event).equals(SUREFIRE);
            boolean nothingToTest = event.getProject().getPackaging().equals("pom");
            Properties failure = new Properties();
            failure.setProperty(Protocol.PLUGIN, plugin(event));
            failure.setProperty(Protocol.MESSAGE, String.valueOf(cause.getMessage()));
            failure.setProperty(Protocol.AFTER_TESTS, String.valueOf(afterTests || nothingToTest));
            write(file, failure);
        }
    }

    private static String anyClassIn(String folder) throws IOException {
        Path root = Paths.get(folder);
        String none = "OffshootNoClass";
        if (!Files.isDirectory(root)) {
            return none;
        }
        try (Stream<Path> files = Files.walk(root)) {
            return files.map(file -> root.relativize(file).toString().replace('\\', '/'))
                    .filter(name -> name.matches("[^$-]+\\.class"))
                    .sorted()
                    .findFirst()
                    .map(name -> name.substring(0, name.length() - ".class".length()))
                    .orElse(none);
        }
    }

    private static String plugin(ExecutionEvent event) {
        return event.getMojoExecution() == null
                ? ""
                : event.getMojoExecution().getArtifactId() + ":"
                        + event.getMojoExecution().getGoal();
    }

    private static Path output(ExecutionEvent event) {
        return Paths.get(event.getSession().getUserProperties().getProperty(Protocol.OUTPUT));
    }

    private static void write(Path file, Properties properties) throws IOException {
        try (OutputStream out = Files.newOutputStream(file)) {
            properties.store(out, null);
        }
    }
}
