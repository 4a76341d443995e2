package dev.offshoot.worker.trace.jdk;

import dev.offshoot.worker.trace.state.Call;
import dev.offshoot.worker.trace.term.Cells;
import dev.offshoot.worker.trace.term.Fold;
import dev.offshoot.worker.trace.term.Term;
import dev.offshoot.worker.trace.term.Text;
import java.util.Objects;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The methods of strings and builders that answer with a number or a boolean. */
final class StringQueries {
    /** Longer texts are not compared or searched: the terms would cost more than a solver could use. */
    static final int SIZE_LIMIT = 400;

    private StringQueries() {}

    static void addTo(ModelTable table) {
        for (Class<?> type : new Class<?>[] {String.class, StringBuilder.class}) {
            table.of(type)
                    .add("length", call -> call.give(length(call)))
                    .add("isEmpty", call -> call.give(length(call).is(0)))
                    .add("charAt", call -> call.give(charAt(call)))
                    .add("codePointAt", StringQueries::codePointAt)
                    .add("indexOf", call -> search(call, true))
                    .add("lastIndexOf", call -> search(call, false));
        }
        table.of(String.class)
                .add("equals", ObjectModels::equality)
                .add("contentEquals", pair((text, other) -> text.equalTo(other, Fold.NONE)))
                .add("equalsIgnoreCase", StringQueries::equalsIgnoreCase)
                .add("compareTo", pair(Text::compareTo))
                .add("compareToIgnoreCase", StringQueries::compareToIgnoreCase)
                .add("endsWith", pair(Text::endsWith))
                .add("contains", pair((text, part) -> text.indexOf(part, 0).atLeast(0)))
                .add("startsWith", StringQueries::startsWith)
                .add("regionMatches", StringQueries::regionMatches)
                .add("isBlank", StringQueries::isBlank);
    }

    static boolean isShortText(Call call, int argument) {
        return call.isText(argument) && sizeOf(call.object(argument)) <= SIZE_LIMIT;
    }

    private static int sizeOf(@Nullable Object text) {
        return text instanceof char[] ? ((char[]) text).length : ((CharSequence) Objects.requireNonNull(text)).length();
    }

    private static Model pair(BiFunction<Text, Text, Term> function) {
        return call ->
                isShortText(call, 0) && isShortText(call, 1) && call.give(function.apply(call.text(0), call.text(1)));
    }

    private static Term length(Call call) {
        int size = sizeOf(call.object(0));
        Cells cells = call.cells(0);
        if (cells == null) {
            return Term.of(size);
        }
        call.dependOn(cells.taint());
        return cells.length(size);
    }

    private static Term charAt(Call call) {
        CharSequence text = (CharSequence) Objects.requireNonNull(call.object(0));
        Term index = call.number(1);
        char actual = text.charAt((int) index.value);
        Cells cells = call.cells(0);
        if (cells == null && index.solvable && text.length() <= SIZE_LIMIT) {
            call.assume(index.within(0, text.length() - 1L));
            return index.lookUp(text.chars().asLongStream().toArray(), actual, false);
        }
        Term character = Term.checked(cells == null ? null : cells.get(call.run.path.pin(index)), actual, false);
        if (cells != null) {
            call.assume(cells.length(text.length()).atLeast(index.value + 1));
        }
        if (character.isConstant()) {
            call.dependOn(index);
            call.dependOn(cells == null ? null : cells.taint());
        }
        return character;
    }

    static boolean codePointAt(Call call) {
        if (call.count() != 2 || !call.isText(0) || call.object(0) instanceof char[]) {
            return false;
        }
        // Half of a pair is followed only as far as its inputs.
        if (call.returnedNumber() > Character.MAX_VALUE) {
            return false;
        }
        Term character = charAt(call);
        call.assume(character
                .within(Character.MIN_HIGH_SURROGATE, Character.MAX_HIGH_SURROGATE)
                .not());
        return call.give(character);
    }

    private static boolean search(Call call, boolean forward) {
        if (!isShortText(call, 0) || call.count() > 3) {
            return false;
        }
        boolean forCharacter = call.kind(1) != 'L';
        if (forCharacter ? !Character.isBmpCodePoint((int) call.number(1).value) : !isShortText(call, 1)) {
            return false;
        }
        Text part = forCharacter ? Text.of(call.number(1)) : call.text(1);
        int from = call.count() == 3 ? call.run.path.pin(call.number(2)) : forward ? 0 : Integer.MAX_VALUE;
        return call.give(
                forward ? call.text(0).indexOf(part, from) : call.text(0).lastIndexOf(part, from));
    }

    private static boolean equalsIgnoreCase(Call call) {
        if (call.object(1) == null) {
            return call.answer(null);
        }
        return isShortText(call, 0)
                && isShortText(call, 1)
                && giveIfRight(call, call.text(0).equalTo(call.text(1), Fold.CASE));
    }

    private static boolean compareToIgnoreCase(Call call) {
        return isShortText(call, 0)
                && isShortText(call, 1)
                && giveIfRight(call, lowered(call.text(0)).compareTo(lowered(call.text(1))));
    }

    private static Text lowered(Text text) {
        char[] characters = text.value().toCharArray();
        for (int index = 0; index < characters.length; index++) {
            characters[index] = (char) Fold.lower(Term.of(characters[index])).value;
        }
        return new Text(new String(characters), text.map(Fold::lower));
    }

    private static boolean startsWith(Call call) {
        int offset = call.count() == 3 ? call.run.path.pin(call.number(2)) : 0;
        return isShortText(call, 1) && call.give(call.text(0).holdsAt(offset, call.text(1), Fold.NONE));
    }

    private static boolean regionMatches(Call call) {
        int first = call.count() - 4;
        Fold fold = first == 2 && call.pinned(1) != 0 ? Fold.CASE : Fold.NONE;
        int offset = call.run.path.pin(call.number(first));
        int from = call.run.path.pin(call.number(first + 2));
        int count = call.run.path.pin(call.number(first + 3));
        if (!call.isText(first + 1) || from < 0 || count < 0 || count > SIZE_LIMIT) {
            return false;
        }
        Text other = call.text(first + 1);
        return from <= other.size() - count
                && giveIfRight(call, call.text(0).holdsAt(offset, other.slice(from, from + count), fold));
    }

    private static boolean isBlank(Call call) {
        if (!isShortText(call, 0)) {
            return false;
        }
        Text text = call.text(0);
        Term blank = text.length().atLeast(text.size() + 1L).not();
        for (int index = 0; index < text.size(); index++) {
            Term character = text.at(index);
            blank = blank.and(character.is(' ').or(character.within('\t', '\r')).or(character.within(0x1C, 0x1F)));
        }
        return giveIfRight(call, blank);
    }

    /** For a model that knows only ASCII, and so may disagree without being at fault. */
    private static boolean giveIfRight(Call call, Term term) {
        return term.value == call.returnedNumber() && call.give(term);
    }
}
