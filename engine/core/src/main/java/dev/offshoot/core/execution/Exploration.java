package dev.offshoot.core.execution;

import java.time.Duration;
import java.util.List;

/**
 * What came of a probe.
 *
 * @param first the outcome of its start
 * @param improvements the best usable outcome for each goal, asked for or not, on which the probe beat the frontier
 *     (the start's may be among them); and at most one that covered an open goal but tripped a guard
 * @param runs 0 if the deadline came first
 * @param took since the probe before it ended
 */
public record Exploration(Outcome first, List<Outcome> improvements, int runs, Duration took) {}
