package dev.offshoot.service.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * The files of one call of the engine.
 *
 * @param scratch is deleted afterwards
 * @param cache what the repository's builds have downloaded
 */
public record Workspace(Path scratch, Path cache) {
    public Path project() {
        return scratch.resolve("project");
    }

    public Path out() {
        return scratch.resolve("out");
    }

    public Path inputs() {
        return scratch.resolve("inputs");
    }

    /** What the engine keeps from one of the repository's runs to the next. */
    public Path engineCache() {
        return cache.resolve("engine");
    }

    /** Outside all that the engine can name. */
    public Path log() {
        return scratch.resolve("engine.log");
    }

    public Path temporary() {
        return scratch.resolve("tmp");
    }

    /** Those whose size counts against the job. */
    public List<Path> folders() {
        return cache.startsWith(scratch) ? List.of(scratch) : List.of(scratch, cache);
    }

    public Workspace create() throws IOException {
        for (Path folder : List.of(project(), out(), inputs(), temporary())) {
            Files.createDirectories(folder);
        }
        return this;
    }
}
