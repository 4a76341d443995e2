package dev.offshoot.core.execution;

import dev.offshoot.core.project.BuildModule;
import dev.offshoot.core.project.Project;
import dev.offshoot.core.sandbox.Sandbox;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Makes the workers for one module.
 *
 * @param overlay the instrumented product classes and their goal table
 * @param shells where shell classes appear, each whole before its first use and never changed after it
 * @param scratch where each JVM gets a folder of its own
 * @param inFront folders of test classes that hide the project's own
 */
public record Workers(
        Sandbox sandbox,
        Project project,
        BuildModule module,
        Path overlay,
        Path shells,
        Path scratch,
        List<Path> inFront) {
    public Workers(Sandbox sandbox, Project project, BuildModule module, Path overlay, Path shells, Path scratch) {
        this(sandbox, project, module, overlay, shells, scratch, List.of());
    }

    /** Measures coverage and distances. */
    public Worker fast() {
        return new RestartingWorker(new Launch(this, false), Bounds.USUAL);
    }

    /** The same, in so many JVMs. */
    public Worker fast(int count) {
        return new WorkerPool(Stream.generate(this::fast).limit(count).toList());
    }

    /** Records a trace of each candidate instead. */
    public Worker tracing() {
        return new RestartingWorker(new Launch(this, true), Bounds.USUAL);
    }
}
