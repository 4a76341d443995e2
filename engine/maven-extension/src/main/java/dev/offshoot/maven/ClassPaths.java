package dev.offshoot.maven;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.resolution.ArtifactRequest;
import org.eclipse.aether.resolution.ArtifactResolutionException;

/** What a module's tests need on their class path. */
final class ClassPaths {
    private static final String PLATFORM = "org.junit.platform:junit-platform-";
    private static final String JUPITER = "org.junit.jupiter:junit-jupiter-";

    private final RepositorySystem repositories;
    private final MavenSession session;
    private final MavenProject project;

    ClassPaths(RepositorySystem repositories, MavenSession session, MavenProject project) {
        this.repositories = repositories;
        this.session = session;
        this.project = project;
    }

    /** Other modules of this build appear as their class folders. */
    List<String> dependencies(List<String> excluded) {
        Map<String, MavenProject> modules = new HashMap<>();
        session.getProjects().forEach(module -> modules.put(key(module.getArtifact()), module));
        List<String> entries = new ArrayList<>();
        for (Artifact artifact : project.getArtifacts()) {
            if (!artifact.getArtifactHandler().isAddedToClasspath()
                    || artifact.getFile() == null
                    || excluded.contains(key(artifact))) {
                continue;
            }
            MavenProject module = modules.get(key(artifact));
            if (module == null || !module.getVersion().equals(artifact.getBaseVersion())) {
                entries.add(artifact.getFile().getPath());
            } else if ("tests".equals(artifact.getClassifier())) {
                entries.add(module.getBuild().getTestOutputDirectory());
            } else {
                entries.add(module.getBuild().getOutputDirectory());
                if (artifact.hasClassifier()
                        || module.getPlugin("org.apache.maven.plugins:maven-shade-plugin") != null) {
                    // Such a jar holds more than the folder does.
                    entries.add(artifact.getFile().getPath());
                }
            }
        }
        return entries;
    }

    /** The parts of JUnit that Surefire adds by itself, in the project's own version. */
    List<String> launcher() {
        Map<String, String> versions = new HashMap<>();
        project.getArtifacts().forEach(artifact -> versions.put(key(artifact), artifact.getBaseVersion()));
        String platform = versions.getOrDefault(PLATFORM + "engine", versions.get(PLATFORM + "commons"));
        Map<String, String> needed = new HashMap<>();
        if (platform != null) {
            needed.put(PLATFORM + "launcher", platform);
            needed.put(PLATFORM + "engine", platform);
        }
        if (versions.containsKey(JUPITER + "api")) {
            needed.put(JUPITER + "engine", versions.get(JUPITER + "api"));
        }
        needed.keySet().removeAll(versions.keySet());
        List<String> entries = new ArrayList<>();
        needed.forEach((name, version) -> entries.add(fetch(name + ":" + version)));
        entries.sort(null);
        return entries;
    }

    private String fetch(String coordinates) {
        ArtifactRequest request =
                new ArtifactRequest(new DefaultArtifact(coordinates), project.getRemoteProjectRepositories(), null);
        try {
            return repositories
                    .resolveArtifact(session.getRepositorySession(), request)
                    .getArtifact()
                    .getFile()
                    .getPath();
        } catch (ArtifactResolutionException e) {
            throw new IllegalStateException(e.getMessage(), e);
        }
    }

    private static String key(Artifact artifact) {
        return artifact.getGroupId() + ":" + artifact.getArtifactId();
    }
}
