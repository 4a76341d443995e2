package dev.offshoot.core.tool;

import dev.offshoot.core.cache.Cache;
import dev.offshoot.core.cache.Digest;
import dev.offshoot.core.git.Listing;
import dev.offshoot.core.git.Revisions;
import dev.offshoot.core.problem.OffshootException;
import dev.offshoot.core.problem.Progress;
import dev.offshoot.core.project.BuildModule;
import dev.offshoot.core.project.Folders;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Keeps what a build made, so that a later commit which differs only in Java sources needs none. */
public record BuildCache(Cache cache, Revisions revisions, Progress progress) {
    private static final String KIND = "build";

    /** Beyond this the tool is about as fast, and its build is a better start for the next commit. */
    private static final int MOST_CHANGED = 60;

    /** Brings a fresh copy to where a build would have, if it can. If not, the copy is as it was. */
    Optional<List<Descriptions.Described>> restore(BuildJob job, Dialect dialect) throws IOException {
        Path file = cache.isOn() ? cache.file(KIND, keyOf(job, dialect)).orElse(null) : null;
        if (file == null) {
            return Optional.empty();
        }
        Path output = Files.createTempDirectory(Files.createDirectories(job.scratch()), "restored-");
        Set<Path> committed = Folders.pathsIn(job.root());
        try {
            BuildArchive.Origin origin = BuildArchive.unpack(file, job.root(), output);
            var descriptions = new Descriptions(job.root(), dialect.libraries(), job.jdks());
            List<BuildModule> modules = modulesOf(descriptions.read(output));
            Map<Path, Optional<byte[]>> changed = changedSince(origin.sources(), job.root());
            if (origin.libraries().equals(librariesOf(modules, job.root()))
                    && serves(job.needs(), origin.complete(), modules)
                    && changed.size() <= MOST_CHANGED
                    && new Recompiler(modules, Files.createTempDirectory(job.scratch(), "replaced-")).update(changed)) {
                progress.detail("The last build serves, with " + changed.size() + " changed "
                        + (changed.size() == 1 ? "source" : "sources"));
                return Optional.of(descriptions.read(output));
            }
        } catch (IOException | UncheckedIOException | OffshootException | IllegalArgumentException expected) {
            // A damaged entry, or one whose commit is gone, is as good as none.
        }
        Folders.removeAllBut(committed, job.root());
        return Optional.empty();
    }

    /** @param output where the watcher described the modules */
    void save(BuildJob job, Dialect dialect, List<Descriptions.Described> described, Path output) throws IOException {
        if (cache.isOn()) {
            List<BuildModule> modules = modulesOf(described);
            Listing listing = Listing.ofHead(revisions);
            var origin = new BuildArchive.Origin(
                    listing.sources(),
                    librariesOf(modules, job.root()),
                    job.needs().changed().isEmpty());
            cache.fill(
                    KIND,
                    keyOf(job, dialect),
                    file -> BuildArchive.pack(file, job.root(), listing, modules, output, origin));
        }
    }

    private String keyOf(BuildJob job, Dialect dialect) throws IOException {
        return Digest.of(Stream.of(
                Listing.ofHead(revisions).surroundings(),
                dialect.name(),
                job.root().relativize(job.directory()),
                job.jdk(),
                job.arguments(),
                job.wrapper(),
                job.variables(Pattern.compile(
                        "(MAVEN|GRADLE)_(ARGS|OPTS|HOME)|OFFSHOOT_MAVEN_(SETTINGS|PROFILES)|ORG_GRADLE_PROJECT_.*"))));
    }

    /** Each source that differs, with what it was; empty for a new one. */
    private Map<Path, Optional<byte[]>> changedSince(Map<String, String> before, Path root) throws IOException {
        Map<String, String> now = Listing.ofHead(revisions).sources();
        Set<String> paths = new TreeSet<>(now.keySet());
        paths.addAll(before.keySet());
        Map<Path, Optional<byte[]>> changed = new TreeMap<>();
        for (String path : paths) {
            String old = before.get(path);
            if (!Objects.equals(old, now.get(path))) {
                changed.put(
                        root.resolve(path).normalize(),
                        old == null ? Optional.empty() : Optional.of(revisions.content(old)));
            }
        }
        return changed;
    }

    /** That build may have left out a module that this run needs. */
    private static boolean serves(Needs needs, boolean complete, List<BuildModule> modules) {
        return complete
                || (!needs.changed().isEmpty()
                        && Stream.concat(needs.changed().stream(), needs.related().stream())
                                .allMatch(file -> modules.stream()
                                        .flatMap(module -> Stream.concat(
                                                module.sourceRoots().stream(), module.testSourceRoots().stream()))
                                        .anyMatch(file::startsWith)));
    }

    /** A library may have been deleted since, or a snapshot replaced. */
    private static String librariesOf(List<BuildModule> modules, Path root) {
        return Digest.of(modules.stream()
                .flatMap(module -> Stream.concat(module.testClassPath().stream(), module.launcherClassPath().stream()))
                .filter(entry -> !entry.startsWith(root))
                .map(entry -> entry + " " + entry.toFile().lastModified()));
    }

    private static List<BuildModule> modulesOf(List<Descriptions.Described> described) {
        return described.stream().map(Descriptions.Described::module).toList();
    }
}
