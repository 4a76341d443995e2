package dev.offshoot.maven;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javax.inject.Named;
import javax.inject.Singleton;
import org.apache.maven.AbstractMavenLifecycleParticipant;
import org.apache.maven.MavenExecutionException;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;

/** Cuts a reactor down to the modules that hold the change or its tests, and those that they depend on. */
@Named("offshoot")
@Singleton
public final class NeededModules extends AbstractMavenLifecycleParticipant {
    @Override
    public void afterProjectsRead(MavenSession session) throws MavenExecutionException {
        Set<MavenProject> needed = new HashSet<>();
        for (Path source : listed(session, Protocol.CHANGED_FILE)) {
            Optional<MavenProject> owner = ownerOf(source, session);
            if (!owner.isPresent()) {
                // Any module may have this among its source folders.
                return;
            }
            needed.add(owner.get());
        }
        if (needed.isEmpty()) {
            return;
        }
        listed(session, Protocol.RELATED_FILE)
                .forEach(test -> ownerOf(test, session).ifPresent(needed::add));
        for (MavenProject module : new ArrayList<>(needed)) {
            needed.addAll(session.getProjectDependencyGraph().getUpstreamProjects(module, true));
        }
        needed.add(session.getTopLevelProject());
        session.setProjects(
                session.getProjects().stream().filter(needed::contains).collect(Collectors.toList()));
    }

    private static Optional<MavenProject> ownerOf(Path file, MavenSession session) {
        return session.getProjects().stream()
                .filter(module -> file.startsWith(module.getBasedir().toPath()))
                .max(Comparator.comparingInt(
                        module -> module.getBasedir().getPath().length()))
                .filter(module -> !module.getPackaging().equals("pom"));
    }

    private static List<Path> listed(MavenSession session, String name) throws MavenExecutionException {
        try {
            return Files.readAllLines(Paths.get(session.getUserProperties().getProperty(Protocol.OUTPUT), name))
                    .stream()
                    .map(Paths::get)
                    .collect(Collectors.toList());
        } catch (IOException e) {
            throw new MavenExecutionException("Cannot read Offshoot's list of sources", e);
        }
    }
}
