package dev.offshoot.worker.explore;

import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Probes a string with a few random changes. If any of them moves a distance, it tries each character removed, each
 * character changed, and one more at either end.
 */
final class TextWalk implements Walk {
    private static final int PROBES = 4;

    /** Of a longer string, only so many characters at its start are walked. */
    private static final int LONGEST = 48;

    private enum Phase {
        PROBE,
        REMOVE,
        CHANGE,
        APPEND,
        PREPEND,
        DONE
    }

    private final UnaryOperator<String> randomChange;
    private String best;
    private String tried;
    private Phase phase = Phase.PROBE;
    private int position;
    private boolean grew;
    private @Nullable Walk character;

    TextWalk(String start, UnaryOperator<String> randomChange) {
        this.best = start;
        this.tried = start;
        this.randomChange = randomChange;
    }

    @Override
    public @Nullable Object next() {
        while (phase != Phase.DONE) {
            String next = nextInPhase();
            if (next != null) {
                tried = next;
                return next;
            }
            enter(following());
        }
        return null;
    }

    private Phase following() {
        switch (phase) {
            case REMOVE:
                return Phase.CHANGE;
            case CHANGE:
                return Phase.APPEND;
            case APPEND:
                return Phase.PREPEND;
            case PREPEND:
                // A string that grew has new characters to change.
                return grew ? Phase.CHANGE : Phase.DONE;
            default:
                return Phase.DONE;
        }
    }

    private @Nullable String nextInPhase() {
        int length = Math.min(best.length(), LONGEST);
        switch (phase) {
            case PROBE:
                return position < PROBES ? randomChange.apply(best) : null;
            case REMOVE:
                return position < length ? best.substring(0, position) + best.substring(position + 1) : null;
            case CHANGE:
                return changed(length);
            default:
                return position > 0 || best.length() >= LONGEST
                        ? null
                        : phase == Phase.APPEND ? best + 'a' : 'a' + best;
        }
    }

    private @Nullable String changed(int length) {
        for (; position < length; position++) {
            Walk walk = character == null ? new Strides(best.charAt(position)) : character;
            Object next = walk.next();
            character = next == null ? null : walk;
            if (next != null) {
                return best.substring(0, position) + next + best.substring(position + 1);
            }
        }
        return null;
    }

    @Override
    public void learn(Verdict verdict) {
        if (verdict == Verdict.BETTER) {
            best = tried;
            grew |= phase == Phase.APPEND || phase == Phase.PREPEND;
        }
        if (phase == Phase.PROBE && verdict != Verdict.SAME) {
            enter(Phase.REMOVE);
        } else if (character != null) {
            character.learn(verdict);
        } else if (verdict != Verdict.BETTER) {
            position++;
        }
    }

    private void enter(Phase next) {
        phase = next;
        position = 0;
        grew &= next != Phase.CHANGE;
    }
}
