package dev.offshoot.core.symbolic;

import dev.offshoot.worker.trace.term.Floats;
import dev.offshoot.worker.trace.term.Op;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongPredicate;

/** Narrows a solved query to few changed holes, then few changed characters, then values near the old and readable. */
final class SmallestEdit {
    /** With no more holes than this, each is first tried alone, which cores may overlook. */
    private static final int FEW_HOLES = 8;

    /** The characters that a reader would rather see, best first. */
    private static final List<Range> READABLE = List.of(
            new Range('a', 'z'),
            new Range('0', '9'),
            new Range('A', 'Z'),
            new Range('!', '~'),
            new Range(' ', ' '),
            new Range('\t', '\n'),
            new Range('\r', '\r'),
            new Range(0xC0, 0xFF),
            new Range(0, Character.MIN_SURROGATE - 1));

    private static final int ALPHANUMERIC_RANGES = 3;

    private record Range(long least, long greatest) {
        boolean contains(long value) {
            return least <= value && value <= greatest;
        }
    }

    private final Z3 z3;
    private final Query query;
    private final List<Free> all = new ArrayList<>();

    private record Free(Variable variable, long formula) {}

    /** The variables come in the order of how readily they are changed, though a string's length is changed last. */
    SmallestEdit(Z3 z3, Query query, Map<Variable, Long> variables) {
        this.z3 = z3;
        this.query = query;
        variables.forEach((variable, formula) -> all.add(new Free(variable, formula)));
    }

    /** The variables that change, with their new values. */
    Map<Variable, Long> find() {
        keepMostHoles();
        all.sort(Comparator.comparing(free -> free.variable().kind() == Op.GAP));
        List<Free> gaps =
                all.stream().filter(free -> free.variable().kind() == Op.GAP).toList();
        // The length comes first, as it decides which of the inserted characters exist.
        query.keepMostOf(gaps.stream().map(this::keeps).toList());
        gaps.forEach(this::settle);
        List<Free> others = all.subList(0, all.size() - gaps.size());
        query.keepMostOf(others.stream().map(this::keeps).toList());
        others.forEach(this::settle);
        Map<Variable, Long> changes = new LinkedHashMap<>();
        all.stream().filter(this::isChanged).forEach(free -> changes.put(free.variable(), valueOf(free)));
        return changes;
    }

    private void keepMostHoles() {
        Map<Integer, List<Long>> byHole = new LinkedHashMap<>();
        for (Free free : all) {
            byHole.computeIfAbsent(free.variable().hole(), hole -> new ArrayList<>())
                    .add(keeps(free));
        }
        List<Long> holes = byHole.values().stream().map(z3::and).toList();
        if (holes.size() < 2) {
            return;
        }
        for (int alone = 0; alone < holes.size() && holes.size() <= FEW_HOLES; alone++) {
            List<Long> rest = new ArrayList<>(holes);
            rest.remove(alone);
            if (query.accept(z3.and(rest))) {
                return;
            }
        }
        query.keepMostOf(holes);
    }

    private void settle(Free free) {
        if (!isChanged(free)) {
            return;
        }
        if (free.variable().floating()) {
            makePlain(free);
        } else if (query.allows(z3.not(is(free, valueOf(free))))) {
            if (free.variable().textual()) {
                makeReadable(free);
            }
            approach(free);
        }
        query.require(is(free, valueOf(free)));
    }

    private void makePlain(Free free) {
        var plain = new PlainFloat(free.variable());
        LongPredicate works = value -> query.tolerates(giving(free, value));
        long value = plain.insteadOf(valueOf(free), works);
        boolean finite = Double.isFinite(Floats.valueOf(value, free.variable().bits() == Long.SIZE));
        if (!finite && query.accept(new FloatFormulas(z3).isFinite(free.formula()))) {
            value = plain.insteadOf(valueOf(free), works);
        }
        query.make(giving(free, value));
    }

    private Solution giving(Free free, long value) {
        return Solution.assigning(z3, Map.of(free.variable(), free.formula()), variable -> value);
    }

    private void makeReadable(Free free) {
        List<Range> ranges = new ArrayList<>(READABLE);
        ranges.subList(0, ALPHANUMERIC_RANGES)
                .sort(Comparator.comparing(
                        range -> !range.contains(free.variable().old())));
        for (Range range : ranges) {
            if (query.accept(within(free, range))) {
                return;
            }
        }
    }

    /** Searches for the least distance from the old value: by orders of magnitude first, as it is mostly small. */
    private void approach(Free free) {
        long impossible = 0;
        long possible = distanceOf(free);
        while (possible - impossible > 1 && !query.gaveUp()) {
            long halfway = impossible + (possible - impossible) / 2;
            long tried = impossible < halfway / 16 ? impossible * 16 + 1 : halfway;
            if (query.allows(within(free, around(free.variable(), tried)))) {
                possible = distanceOf(free);
            } else {
                impossible = tried;
            }
        }
    }

    private static Range around(Variable variable, long distance) {
        long old = variable.old();
        return new Range(
                Long.compareUnsigned(old - variable.least(), distance) < 0 ? variable.least() : old - distance,
                Long.compareUnsigned(variable.greatest() - old, distance) < 0 ? variable.greatest() : old + distance);
    }

    /** Saturates, since two longs can be further apart than a long can say. */
    private long distanceOf(Free free) {
        long value = valueOf(free);
        long old = free.variable().old();
        long distance = value > old ? value - old : old - value;
        return distance < 0 ? Long.MAX_VALUE : distance;
    }

    private boolean isChanged(Free free) {
        return valueOf(free) != free.variable().old();
    }

    private long valueOf(Free free) {
        return query.valueOf(free.formula(), free.variable().bits());
    }

    private long keeps(Free free) {
        return is(free, free.variable().old());
    }

    private long is(Free free, long value) {
        return z3.equal(free.formula(), z3.number(value, free.variable().bits()));
    }

    private long within(Free free, Range range) {
        return z3.within(
                free.formula(), range.least(), range.greatest(), free.variable().bits());
    }
}
