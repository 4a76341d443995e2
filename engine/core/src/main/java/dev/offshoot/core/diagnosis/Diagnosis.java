package dev.offshoot.core.diagnosis;

import dev.offshoot.core.goal.Goal;

/** Why one driver misses one goal. */
public record Diagnosis(Goal goal, Event event, Clues clues) {}
