package dev.offshoot.core.diagnosis;

import dev.offshoot.core.execution.Thrown;
import dev.offshoot.core.goal.Goal;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/**
 * Why one driver misses one goal.
 *
 * @param index the one that was out of range, where the exception says so
 * @param castTo the binary name of the class that a failed cast wanted
 */
public record Diagnosis(Goal goal, Event event, Clues clues, OptionalInt index, Optional<String> castTo) {
    /** The JDK words it in many ways, and differently in each release. */
    private static final Pattern INDEX =
            Pattern.compile("(?i)(?:^|index(?: out of range)?[:= ]+|, end |^range \\[\\d+, )(\\d{1,6})\\b");

    private static final Pattern CAST = Pattern.compile("cannot be cast to (?:class )?([\\w.$]+)");

    public Diagnosis(Goal goal, Event event, Clues clues) {
        this(goal, event, clues, OptionalInt.empty(), Optional.empty());
    }

    static Diagnosis of(Goal goal, Thrown thrown, Clues clues) {
        Event event = Event.of(thrown);
        String message = String.valueOf(thrown.message());
        return new Diagnosis(
                goal,
                event,
                clues,
                INDEX.matcher(event == Event.INDEX_OUT_OF_RANGE ? message : "")
                        .results()
                        .mapToInt(found -> Integer.parseInt(found.group(1)))
                        .findFirst(),
                CAST.matcher(message).results().map(found -> found.group(1)).findFirst());
    }
}
