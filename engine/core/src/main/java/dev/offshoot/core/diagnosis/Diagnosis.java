package dev.offshoot.core.diagnosis;

import dev.offshoot.core.goal.Goal;
import java.util.OptionalInt;

/**
 * Why one driver misses one goal.
 *
 * @param index the one that was out of range, where the exception says so
 */
public record Diagnosis(Goal goal, Event event, Clues clues, OptionalInt index) {

    public Diagnosis(Goal goal, Event event, Clues clues) {
        this(goal, event, clues, OptionalInt.empty());
    }
}
