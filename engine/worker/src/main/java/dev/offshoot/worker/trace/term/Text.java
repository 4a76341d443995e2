package dev.offshoot.worker.trace.term;

import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A string with its shadow: a vector of 16-bit characters that may have one gap at which it grows or shrinks. */
public final class Text {
    private final String value;
    private final Cells cells;

    public Text(String value, @Nullable Cells cells) {
        this.value = value;
        this.cells = cells == null ? new Cells() : cells;
    }

    /** The string of one char. */
    public static Text of(Term character) {
        Cells cells = new Cells();
        cells.set(0, character.orNull());
        return new Text(String.valueOf((char) character.value), cells);
    }

    public String value() {
        return value;
    }

    public Cells cells() {
        return cells;
    }

    public int size() {
        return value.length();
    }

    public Term length() {
        return cells.length(size());
    }

    public Term at(int index) {
        return Term.checked(cells.get(index), value.charAt(index), false);
    }

    /** The character that would be at an index past the end, if the gap is at the end. */
    public @Nullable Term beyond(int index) {
        Term gap = cells.gap();
        return gap == null || cells.gapIndex() != size() ? null : gap.inserted(index - size());
    }

    public Text slice(int from, int to) {
        return new Text(value.substring(from, to), cells.slice(from, to, size()));
    }

    /** Each character passed through a function. */
    public Cells map(UnaryOperator<Term> function) {
        Cells mapped = new Cells();
        mapped.append(0, cells, size());
        for (int index = 0; index < size(); index++) {
            mapped.set(index, function.apply(at(index)).orNull());
        }
        return mapped;
    }

    public Term equalTo(Text other, Fold fold) {
        Term choice = cells.choice();
        if (choice != null && other.cells.inputs() == null) {
            Term any = Term.FALSE;
            for (int index = 0; index < cells.choices().length; index++) {
                if (fold.same(cells.choices()[index], other.value)) {
                    any = any.or(choice.is(index));
                }
            }
            return any;
        }
        if (choice == null && other.cells.choice() != null) {
            return other.equalTo(this, fold);
        }
        Term sameLength = length().is(other.length());
        if (size() == other.size()) {
            return sameLength.and(matchesAt(0, other, fold));
        }
        return sameLength.and(cells.gap() != null ? becomes(other, fold) : other.becomes(this, fold));
    }

    /** Whether {@code part} is found at an offset, if need be by growing to hold it. */
    public Term holdsAt(int offset, Text part, Fold fold) {
        if (offset < 0) {
            return Term.FALSE;
        }
        Term fits = length().lessThan(part.length().apply(Op.ADD, offset)).not();
        if (offset + part.size() <= size() || beyond(size()) != null) {
            return fits.and(matchesAt(offset, part, fold));
        }
        return offset == 0 ? fits.and(becomes(part, fold)) : fits;
    }

    public Term endsWith(Text part) {
        return part.size() <= size() ? holdsAt(size() - part.size(), part, Fold.NONE) : equalTo(part, Fold.NONE);
    }

    /** The first offset of {@code part}, at or after {@code from}. The last offset tried is past the end. */
    public Term indexOf(Text part, int from) {
        Term found = Term.of(-1);
        int start = Math.max(0, Math.min(from, size()));
        for (int offset = size(); offset >= start; offset--) {
            if (isWorthTrying(offset, start, part)) {
                found = holdsAt(offset, part, Fold.NONE).choose(Term.of(offset), found);
            }
        }
        return found;
    }

    public Term lastIndexOf(Text part, int from) {
        Term found = Term.of(-1);
        for (int offset = 0; offset <= Math.min(from, size()); offset++) {
            if (isWorthTrying(offset, 0, part)) {
                found = holdsAt(offset, part, Fold.NONE).choose(Term.of(offset), found);
            }
        }
        return found;
    }

    private boolean isWorthTrying(int offset, int start, Text part) {
        return offset + part.size() <= size() || (beyond(size()) != null && (offset == size() || offset == start));
    }

    /** As {@link String#compareTo}, at the present lengths. */
    public Term compareTo(Text other) {
        Term result = length().minus(other.length());
        for (int index = Math.min(size(), other.size()) - 1; index >= 0; index--) {
            result = at(index).is(other.at(index)).choose(result, at(index).minus(other.at(index)));
        }
        return result;
    }

    private Term matchesAt(int offset, Text part, Fold fold) {
        Term all = Term.TRUE;
        for (int index = 0; index < part.size(); index++) {
            Term mine = offset + index < size() ? at(offset + index) : beyond(offset + index);
            if (mine != null) {
                all = all.and(fold.same(mine, part.at(index)));
            }
        }
        return all;
    }

    /** Whether resizing at the gap gives the other text. Without a gap that can, only the lengths are left to say. */
    private Term becomes(Text other, Fold fold) {
        Term gap = cells.gap();
        int growth = other.size() - size();
        int gapIndex = cells.gapIndex();
        if (gap == null || gapIndex + growth < 0 || gapIndex > size()) {
            return Term.TRUE;
        }
        Term all = gap.is(growth);
        for (int index = 0; index < other.size(); index++) {
            Term mine = index >= gapIndex + growth
                    ? at(index - growth)
                    : index < gapIndex ? at(index) : gap.inserted(index - gapIndex);
            all = all.and(fold.same(mine, other.at(index)));
        }
        return all;
    }
}
