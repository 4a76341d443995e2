package dev.offshoot.core.execution;

import java.time.Duration;

/**
 * What stops a worker that talks without end, even where the run has no deadline.
 *
 * @param startUp how long a JVM may take to say that it is ready
 * @param part how long one test class, probe or mutant may take
 * @param bytes how much the answers to one request may take up; what is left of the request then counts as cut off
 */
record Bounds(Duration startUp, Duration part, long bytes) {
    static final Bounds USUAL = new Bounds(
            Duration.ofSeconds(90), Duration.ofMinutes(30), Runtime.getRuntime().maxMemory() / 4);
}
