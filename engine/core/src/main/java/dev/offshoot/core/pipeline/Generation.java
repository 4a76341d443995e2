package dev.offshoot.core.pipeline;

import dev.offshoot.model.Report;

/** Finds verified tests for a change to a project that has been built. It leaves the project's sources as they were. */
public interface Generation {
    Report run(GenerationInput in);

    /** Called as the build starts, which leaves a core idle. It returns at once. */
    default void getReady() {}
}
