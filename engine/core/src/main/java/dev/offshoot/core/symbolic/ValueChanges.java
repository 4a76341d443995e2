package dev.offshoot.core.symbolic;

import dev.offshoot.worker.EnumValue;
import dev.offshoot.worker.trace.term.Op;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Makes new lists of hole values from old ones. */
final class ValueChanges {
    private static final int RESIZED_HOLE_LIMIT = 2;
    private static final int LEAST_LEAP = 4;
    private static final int GREATEST_LEAP = 32;

    private ValueChanges() {}

    /** What is inserted where nothing else is asked for: more of the same word or number. */
    static char filler(String text, int position) {
        return position > 0 && Character.isLetterOrDigit(text.charAt(position - 1)) ? text.charAt(position - 1) : 'a';
    }

    static List<Object> apply(List<Object> values, Map<Variable, Long> changes) {
        List<Object> edited = new ArrayList<>(values);
        for (int hole : changes.keySet().stream().map(Variable::hole).distinct().toList()) {
            Map<Variable, Long> own = new TreeMap<>(Comparator.comparing(Variable::position)
                    .reversed()
                    .thenComparing(Variable::kind)
                    .thenComparing(Variable::place));
            changes.forEach((variable, value) -> {
                if (variable.hole() == hole) {
                    own.put(variable, value);
                }
            });
            Object old = values.get(hole);
            edited.set(
                    hole,
                    old instanceof String text
                            ? edit(text, own)
                            : like(old, own.values().iterator().next()));
        }
        return List.copyOf(edited);
    }

    /** Characters first, then gaps from the end backwards, so that every position is still the traced one. */
    private static String edit(String old, Map<Variable, Long> changes) {
        StringBuilder text = new StringBuilder(old);
        changes.forEach((variable, value) -> {
            if (variable.kind() == Op.CHARACTER) {
                text.setCharAt(variable.position(), (char) value.longValue());
            }
        });
        int intactUpTo = old.length();
        for (Map.Entry<Variable, Long> change : changes.entrySet()) {
            int position = change.getKey().position();
            int growth = change.getValue().intValue();
            if (change.getKey().kind() != Op.GAP || position > intactUpTo) {
                continue;
            }
            if (growth < 0) {
                text.delete(position + growth, position);
                intactUpTo = position + growth;
            } else {
                text.insert(position, inserted(old, position, growth, changes));
            }
        }
        return text.toString();
    }

    private static StringBuilder inserted(String old, int position, int count, Map<Variable, Long> changes) {
        StringBuilder inserted =
                new StringBuilder(String.valueOf(filler(old, position)).repeat(count));
        changes.forEach((variable, value) -> {
            if (variable.kind() == Op.INSERTED && variable.position() == position && variable.place() < count) {
                inserted.setCharAt(variable.place(), (char) value.longValue());
            }
        });
        return inserted;
    }

    private static Object like(Object old, long value) {
        if (old instanceof EnumValue constant) {
            return new EnumValue((int) value, constant.count());
        } else if (old instanceof Boolean) {
            return value != 0;
        } else if (old instanceof Character) {
            return (char) value;
        } else if (old instanceof Byte) {
            return (byte) value;
        } else if (old instanceof Short) {
            return (short) value;
        } else if (old instanceof Integer) {
            return (int) value;
        } else if (old instanceof Float) {
            return Float.intBitsToFloat((int) value);
        } else if (old instanceof Double) {
            return Double.longBitsToDouble(value);
        }
        return value;
    }

    /** For a condition on characters that no string of the present length meets: a little longer, longer, shorter. */
    static List<List<Object>> resizings(List<Object> values, Inputs read) {
        List<List<Object>> all = new ArrayList<>();
        read.holes().stream()
                .filter(hole -> !read.characters(hole).isEmpty())
                .limit(RESIZED_HOLE_LIMIT)
                .forEach(hole -> {
                    int end = read.characters(hole).length();
                    int leap = Math.max(
                            LEAST_LEAP,
                            Math.min(GREATEST_LEAP, read.characters(hole).cardinality()));
                    for (long growth : new long[] {1, leap, -1}) {
                        all.add(apply(values, Map.of(Variable.gap(hole, end), growth)));
                    }
                });
        return all;
    }
}
