package dev.offshoot.worker.trace.term;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The shadow of an array, a string or a builder: a term for each element that has one. For any other object, only the
 * inputs that it has absorbed.
 */
public final class Cells {
    private static final int SIZE_LIMIT = 1 << 21;
    private static final int ORIGIN_SEARCH_DEPTH = 8;
    private static final @Nullable Term[] NONE = {};

    private @Nullable Term[] terms = NONE;

    /** Added to the real length it gives the symbolic one; its value is 0. */
    private @Nullable Term stretch;

    /** A gap that makes the contents longer or shorter, and the index at which it does. */
    private @Nullable Term gap;

    private int gapIndex;
    private @Nullable Term taint;
    private @Nullable Term inputs;

    /** For the name of an enum constant: its ordinal, and the names of all. */
    private @Nullable Term choice;

    private String[] choices = {};

    public static Cells ofHole(int hole, String value, Budget budget) {
        Cells cells = new Cells();
        cells.terms = new Term[Math.min(value.length(), InputId.CHARACTER_LIMIT)];
        for (int position = 0; position < cells.terms.length; position++) {
            cells.terms[position] = Term.character(hole, position, value.charAt(position), budget);
        }
        Term whole = Term.hole(hole, 0, false, budget);
        cells.openAt(whole.gapAt(value.length()), value.length());
        cells.inputs = whole.spanTo(whole.firstInput, InputId.ofCharacter(hole, value.length() - 1));
        return cells;
    }

    public static Cells ofChoice(Term index, String[] choices) {
        Cells cells = new Cells();
        cells.choice = index;
        cells.choices = choices;
        cells.absorb(index);
        return cells;
    }

    public @Nullable Term get(int index) {
        @Nullable Term[] all = terms;
        return index >= 0 && index < all.length ? all[index] : null;
    }

    public void set(int index, @Nullable Term term) {
        @Nullable Term[] all = terms;
        if (index < 0 || (term == null && index >= all.length)) {
            return;
        }
        if (index >= SIZE_LIMIT) {
            absorb(term);
            return;
        }
        if (index >= all.length) {
            all = Arrays.copyOf(all, Math.max(index + 1, Math.min(SIZE_LIMIT, all.length * 2)));
            terms = all;
        }
        all[index] = term;
        inputs = null;
    }

    /** Copies as {@link System#arraycopy} does; null stands for elements without terms. */
    public void copy(@Nullable Cells source, int from, int to, int count) {
        @Nullable Term[] all = source == null ? NONE : source.terms;
        @Nullable Term[] part = Arrays.copyOfRange(all, Math.min(from, all.length), Math.min(from + count, all.length));
        for (int offset = Math.min(count, Math.max(part.length, terms.length - to)) - 1; offset >= 0; offset--) {
            set(to + offset, offset < part.length ? part[offset] : null);
        }
        if (source != null && source != this) {
            absorb(source.taint);
        }
    }

    /** Adds all of another's contents, and whatever makes its length vary, after the first {@code size} elements. */
    public void append(int size, @Nullable Cells other, int otherSize) {
        copy(other, 0, size, otherSize);
        if (other != null) {
            stretchBy(other.stretch);
            if (other.gap != null) {
                gap = other.gap;
                gapIndex = size + other.gapIndex;
            }
        }
    }

    /** A part of contents that have {@code size} elements. */
    public Cells slice(int from, int to, int size) {
        Cells part = new Cells();
        part.copy(this, from, 0, to - from);
        if (gap != null && gapIndex == to && to == size) {
            part.openAt(gap, to - from);
        } else if (from == to) {
            Term next = originOf(get(to));
            part.openAt(next == null ? gapAfter(get(to - 1)) : next.gapAt(InputId.position(next.firstInput)), 0);
        } else {
            part.open(to - from);
        }
        return part;
    }

    /** Lets contents that were gathered a character at a time grow where their last character came from. */
    public void open(int size) {
        for (int index = Math.min(size, terms.length) - 1; index >= 0 && gap == null; index--) {
            openAt(gapAfter(get(index)), index + 1);
        }
    }

    private void openAt(@Nullable Term newGap, int index) {
        if (newGap != null) {
            gap = newGap;
            gapIndex = index;
            stretchBy(newGap);
        }
    }

    private static @Nullable Term gapAfter(@Nullable Term term) {
        Term origin = originOf(term);
        return origin == null ? null : origin.gapAt(InputId.position(origin.firstInput) + 1);
    }

    private static @Nullable Term originOf(@Nullable Term start) {
        Term term = start;
        for (int step = 0; step < ORIGIN_SEARCH_DEPTH && term != null && term.solvable; step++) {
            if (term.op == Op.CHARACTER) {
                return term;
            }
            term = term.left != null && term.left.solvable ? term.left : term.right;
        }
        return null;
    }

    public void stretchBy(@Nullable Term more) {
        if (more != null && !more.isConstant()) {
            stretch = stretch == null ? more : stretch.plus(more);
            inputs = null;
        }
    }

    /** Forgets what made the length vary, and the elements from {@code size} on. */
    public void truncate(int size) {
        terms = Arrays.copyOf(terms, Math.min(size, terms.length));
        stretch = null;
        gap = null;
        inputs = null;
        if (size == 0) {
            taint = null;
        }
    }

    /** Keeps only which inputs the contents came from, after a change that no model follows. */
    public void blur() {
        Term all = inputs();
        truncate(0);
        taint = all;
    }

    public void absorb(@Nullable Term more) {
        if (more != null) {
            taint = Taint.join(taint, more);
            inputs = null;
        }
    }

    public Term length(int size) {
        return stretch == null ? Term.of(size) : stretch.apply(Op.ADD, size);
    }

    /** The inputs that reached the contents by ways that were not followed. */
    public @Nullable Term taint() {
        return taint;
    }

    /** Every input that the contents depend on. */
    public @Nullable Term inputs() {
        if (inputs == null) {
            Term all = null;
            for (Term term : terms) {
                all = Taint.join(all, term);
            }
            inputs = Taint.join(Taint.join(all, stretch), taint);
        }
        return inputs;
    }

    /** A term that carries this shadow along with a reference. */
    public @Nullable Term asTerm() {
        Term all = inputs();
        return all == null ? null : Term.make(Op.TEXT, false, 0, all, null, null, this);
    }

    @Nullable
    Term gap() {
        return gap;
    }

    int gapIndex() {
        return gapIndex;
    }

    @Nullable
    Term choice() {
        return choice;
    }

    String[] choices() {
        return choices;
    }
}
