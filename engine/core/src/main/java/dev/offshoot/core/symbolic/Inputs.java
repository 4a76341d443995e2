package dev.offshoot.core.symbolic;

import dev.offshoot.worker.trace.term.InputId;
import java.util.BitSet;
import java.util.List;
import jdd.bdd.BDD;

/**
 * A set of one run's inputs: the values of holes, and the length and each character of those that are strings. It is a
 * reduced ordered decision diagram over the bits of their ids, so a long run of characters takes a few nodes.
 */
public final class Inputs {
    private static final int EMPTY = 0;
    private static final int FULL = 1;

    private final Universe universe;
    private final int root;
    private final int lowest;
    private final int highest;

    private Inputs(Universe universe, int root, int lowest, int highest) {
        this.lowest = lowest;
        this.highest = highest;
        this.universe = universe;
        this.root = universe.diagrams.ref(root);
    }

    /** The inputs of one run. Its sets share their nodes, and can be combined only with each other. */
    static final class Universe {
        private final BDD diagrams = new BDD(2_000, 1_000);
        private final List<Object> values;
        private final Inputs none;

        Universe(List<Object> values) {
            this.values = values;
            for (int bit = 0; bit < InputId.BITS; bit++) {
                diagrams.createVar();
            }
            none = new Inputs(this, EMPTY, Integer.MAX_VALUE, -1);
        }

        Inputs none() {
            return none;
        }

        /** The inputs with ids from {@code first} to {@code last}, both included. */
        Inputs range(int first, int last) {
            return new Inputs(this, range(0, 0, first, last), first, last);
        }

        /** Of the ids that start with the top {@code level} bits of {@code base}, those in the range. */
        private int range(int level, long base, int first, int last) {
            long size = 1L << (InputId.BITS - level);
            if (base > last || base + size <= first) {
                return EMPTY;
            }
            if (first <= base && base + size - 1 <= last) {
                return FULL;
            }
            int low = diagrams.ref(range(level + 1, base, first, last));
            int high = diagrams.ref(range(level + 1, base + size / 2, first, last));
            int node = diagrams.mk(level, low, high);
            diagrams.deref(low);
            diagrams.deref(high);
            return node;
        }
    }

    /** The holes of which any part is in the set. */
    public BitSet holes() {
        BitSet holes = new BitSet();
        for (int hole = 0; hole < Math.min(universe.values.size(), InputId.HOLE_LIMIT) && root != EMPTY; hole++) {
            holes.set(hole, intersects(universe.range(InputId.ofHole(hole), InputId.lastOf(hole))));
        }
        return holes;
    }

    /** The positions of a string hole's characters that are in the set. */
    public BitSet characters(int hole) {
        BitSet positions = new BitSet();
        if (universe.values.get(hole) instanceof String text) {
            for (int position = 0; position < text.length(); position++) {
                positions.set(position, contains(InputId.ofCharacter(hole, position)));
            }
        }
        return positions;
    }

    boolean contains(int id) {
        BDD diagrams = universe.diagrams;
        int node = root;
        while (node != EMPTY && node != FULL) {
            boolean set = (id >>> (InputId.BITS - 1 - diagrams.getVar(node)) & 1) != 0;
            node = set ? diagrams.getHigh(node) : diagrams.getLow(node);
        }
        return node == FULL;
    }

    Inputs union(Inputs other) {
        if (other.root == EMPTY || isSameAs(other)) {
            return this;
        }
        if (root == EMPTY) {
            return other;
        }
        int both = universe.diagrams.or(root, other.root);
        return new Inputs(universe, both, Math.min(lowest, other.lowest), Math.max(highest, other.highest));
    }

    boolean mayHoldAnyOf(int first, int last) {
        return lowest <= last && first <= highest;
    }

    boolean intersects(Inputs other) {
        return universe.diagrams.and(root, other.root) != EMPTY;
    }

    boolean isSameAs(Inputs other) {
        return root == other.root;
    }
}
