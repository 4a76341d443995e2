package dev.offshoot.worker.probe;

import dev.offshoot.worker.probe.Decision.Operands;
import dev.offshoot.worker.probe.Decision.Test;
import java.util.Arrays;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Measures one decision. Which exit is taken always comes from the instruction's own operands; values that were
 * offered before it only say how far the other exits were.
 */
final class Gauge {
    /** The least by which floating-point operands miss, so that a miss is never zero. */
    private static final double HAIR = 1e-9;

    private final Decision decision;
    private final OperandSample sample;
    /** A long, or a double's bits. */
    private long offeredLeft;

    private long offeredRight;
    private @Nullable Object offeredSubject;
    private @Nullable Object offeredArgument;

    Gauge(Decision decision) {
        this.decision = decision;
        this.sample = new OperandSample(decision.operands);
    }

    void reset() {
        sample.clear();
        offer(null, null);
    }

    void addOperandsTo(Set<Object> operands) {
        sample.addTo(operands);
    }

    void offer(long left, long right) {
        offeredLeft = left;
        offeredRight = right;
    }

    void offer(@Nullable Object subject, @Nullable Object argument) {
        offeredSubject = subject;
        offeredArgument = argument;
    }

    void jump(int left, int right, Recording recording) {
        boolean jumps = holds(decision.test, left, right);
        take(jumps ? 1 : 0, recording);
        int missed = decision.steps[jumps ? 0 : 1];
        if (!recording.isOpen(missed)) {
            return;
        }
        switch (decision.operands) {
            case INT:
            case CHAR:
                missIntegers(missed, left, right, jumps, recording);
                break;
            case LONG:
                missIntegers(missed, offeredLeft, offeredRight, jumps, recording);
                break;
            case FLOAT:
            case DOUBLE:
                missReals(missed, recording);
                break;
            case OPAQUE:
                recording.approach(missed, 1);
                break;
            case ORDER:
                if (ObjectDistance.between(offeredSubject, offeredArgument) == ObjectDistance.UNRELATED) {
                    // Many a compareTo returns the difference itself.
                    missIntegers(missed, left, right, jumps, recording);
                } else {
                    missObjects(missed, offeredSubject, offeredArgument, beyond(jumps), recording);
                }
                break;
            case MEMBER:
                missMember(missed, left != 0, recording);
                break;
            case EMPTY:
                recording.approach(
                        missed,
                        Math.max(1, ObjectDistance.membersOf(offeredSubject).size()));
                break;
            default:
                missText(missed, left != 0, recording);
        }
    }

    static boolean holds(Test test, int left, int right) {
        switch (test) {
            case EQ:
                return left == right;
            case NE:
                return left != right;
            case LT:
                return left < right;
            case GE:
                return left >= right;
            case GT:
                return left > right;
            default:
                return left <= right;
        }
    }

    private void missIntegers(int step, long left, long right, boolean jumped, Recording recording) {
        long difference = left > right ? left - right : right - left;
        double gap = difference >= 0 ? (double) difference : Math.abs((double) left - (double) right);
        sample.add(left, right, recording.approach(step, Math.max(1, gap + beyond(jumped))));
    }

    /** When equal operands would go the same way, the gap has to be crossed, not just closed. */
    private int beyond(boolean jumped) {
        return holds(decision.test, 0, 0) == jumped ? 1 : 0;
    }

    private void missObjects(int step, @Nullable Object one, @Nullable Object other, int beyond, Recording recording) {
        sample.add(one, other, recording.approach(step, ObjectDistance.between(one, other) + beyond + HAIR));
    }

    private void missMember(int step, boolean found, Recording recording) {
        if (found) {
            recording.approach(step, 1);
        } else {
            Object key = offeredArgument;
            missObjects(step, key, ObjectDistance.nearestIn(offeredSubject, key), 0, recording);
        }
    }

    private static @Nullable String textOf(@Nullable Object operand) {
        return operand instanceof String ? (String) operand : null;
    }

    private void missReals(int step, Recording recording) {
        double left = Double.longBitsToDouble(offeredLeft);
        double right = Double.longBitsToDouble(offeredRight);
        double gap = left == right ? 0 : Math.abs(left - right);
        boolean nearest = recording.approach(step, gap < Double.MAX_VALUE ? gap + HAIR : Double.MAX_VALUE);
        sample.add(offeredLeft, offeredRight, nearest);
    }

    private void missText(int step, boolean matched, Recording recording) {
        String text = textOf(offeredSubject);
        String pattern = textOf(offeredArgument);
        if (!matched && text == null && pattern == null) {
            missObjects(step, offeredSubject, offeredArgument, 0, recording);
            return;
        }
        double gap = matched ? 1 : TextDistance.toMatch(decision.operands, text, pattern);
        sample.add(text, pattern, recording.approach(step, gap));
    }

    void select(int key, Recording recording) {
        int found = Arrays.binarySearch(decision.keys, key);
        take(found < 0 ? 0 : decision.exitByKey[found], recording);
        if (decision.operands == Operands.INT || decision.operands == Operands.CHAR) {
            missKeys(key, recording);
            recording.approach(decision.steps[0], 1);
        } else if (decision.operands == Operands.EQUALS) {
            missStrings(recording);
            recording.approach(decision.steps[0], 1);
        } else {
            for (int step : decision.steps) {
                recording.approach(step, 1);
            }
        }
    }

    private void missKeys(int key, Recording recording) {
        for (int i = 0; i < decision.keys.length; i++) {
            int step = decision.steps[decision.exitByKey[i]];
            if (recording.isOpen(step)) {
                int label = decision.keys[i];
                sample.add(key, label, recording.approach(step, Math.abs((double) key - label)));
            }
        }
    }

    private void missStrings(Recording recording) {
        String text = textOf(offeredSubject);
        for (int i = 0; i < decision.strings.length; i++) {
            int step = decision.steps[decision.exitByString[i]];
            if (recording.isOpen(step)) {
                String label = decision.strings[i];
                sample.add(text, label, recording.approach(step, TextDistance.toMatch(Operands.EQUALS, text, label)));
            }
        }
    }

    private void take(int exit, Recording recording) {
        recording.approach(decision.steps[exit], 0);
        recording.fire(decision.probes[exit]);
    }
}
