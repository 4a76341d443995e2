package dev.offshoot.worker.trace.jdk;

import dev.offshoot.worker.trace.state.Call;
import dev.offshoot.worker.trace.state.Scalars;
import dev.offshoot.worker.trace.term.Cells;
import dev.offshoot.worker.trace.term.Fold;
import dev.offshoot.worker.trace.term.Term;
import dev.offshoot.worker.trace.term.Text;
import java.io.StringWriter;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The methods that make a string, or an array of a string's characters. */
final class StringMakers {
    private static final int ASCII_LAST = 127;

    private StringMakers() {}

    static void addTo(ModelTable table) {
        table.of(String.class)
                .add("<init>", call -> fromContents(call, 1))
                .add("valueOf copyValueOf", StringMakers::valueOf)
                .add("toString", call -> call.answer(call.shadow(0)))
                .add("intern", call -> call.answer(call.text(0).cells().asTerm()))
                .add("toCharArray", call -> call.give(copyOf(call.text(0))))
                .add("getBytes", StringMakers::getBytes)
                .add("getChars", StringMakers::getChars)
                .add("substring subSequence", StringMakers::substring)
                .add("trim strip", StringMakers::trim)
                .add("toUpperCase", mapping(Fold::upper))
                .add("toLowerCase", mapping(Fold::lower))
                .add("replace", StringMakers::replace)
                .add("split", StringMakers::split)
                .add("concat", call -> concatenate(call, "\1\1"));
        table.of(StringBuilder.class)
                .add("toString", call -> fromContents(call, 0))
                .add("getChars", StringMakers::getChars)
                .add("substring subSequence", StringMakers::substring);
        table.of(StringWriter.class).add("toString", call -> fromContents(call, 0));
        table.of(Models.CONCATENATION)
                .add("concatenate", call -> concatenate(call, (String) call.site.constants.get(0)));
    }

    /** An argument as string conversion writes it; null for an object, whose text is its own affair. */
    static @Nullable Text written(Call call, int argument) {
        Object object = call.object(argument);
        char kind = call.kind(argument);
        if (kind == 'C' || object instanceof Character) {
            return Text.of(call.number(argument));
        }
        if (call.isText(argument) && !(object instanceof char[])) {
            return call.text(argument);
        }
        String value;
        if (kind == 'L' && !(object instanceof Enum) && (object == null || Scalars.isScalar(object))) {
            value = String.valueOf(object);
        } else if (kind == 'Z') {
            value = String.valueOf(call.number(argument).value != 0);
        } else if ("BSIJ".indexOf(kind) >= 0) {
            value = String.valueOf(call.number(argument).value);
        } else {
            return null;
        }
        Cells cells = new Cells();
        cells.absorb(call.shadow(argument));
        return new Text(value, cells);
    }

    static boolean valueOf(Call call) {
        if (call.object(0) instanceof char[] && call.site.signature.contains("[C")) {
            return fromContents(call, 0);
        }
        Text text = written(call, 0);
        return text != null && text.value().equals(call.returnedObject()) && call.give(copyOf(text));
    }

    private static Cells copyOf(Text text) {
        Cells copy = new Cells();
        copy.append(0, text.cells(), text.size());
        return copy;
    }

    /** A string made of a builder, a string, or all or part of an array of chars or of ASCII bytes. */
    private static boolean fromContents(Call call, int source) {
        Cells cells = call.cells(source);
        String made = (String) Objects.requireNonNull(call.returnedObject());
        boolean ranged = call.count() >= source + 3 && call.kind(source + 1) == 'I' && call.kind(source + 2) == 'I';
        Object contents = call.object(source);
        int size = contents instanceof byte[] ? ((byte[]) contents).length : made.length();
        if (cells == null || (ranged ? call.number(source + 2).value : size) != made.length()) {
            return false;
        }
        Cells copy = new Cells();
        if (ranged) {
            copy.copy(cells, call.run.path.pin(call.number(source + 1)), 0, made.length());
        } else {
            copy.append(0, cells, made.length());
        }
        copy.open(made.length());
        return call.give(copy);
    }

    private static boolean getBytes(Call call) {
        Text text = call.text(0);
        Object result = call.returnedObject();
        if (!(result instanceof byte[]) || ((byte[]) result).length != text.size()) {
            return false;
        }
        Term ascii = Term.TRUE;
        for (int index = 0; index < text.size(); index++) {
            if (((byte[]) result)[index] != text.value().charAt(index)) {
                return false;
            }
            if (index < StringQueries.SIZE_LIMIT && text.at(index).solvable) {
                ascii = ascii.and(text.at(index).within(0, ASCII_LAST));
            }
        }
        call.assume(ascii);
        return call.give(copyOf(text));
    }

    private static boolean getChars(Call call) {
        int from = call.run.path.pin(call.number(1));
        int count = (int) call.number(2).value - from;
        Cells target = call.run.heap.cellsToWrite(Objects.requireNonNull(call.object(3)));
        target.copy(call.cells(0), from, call.run.path.pin(call.number(4)), count);
        return true;
    }

    private static boolean substring(Call call) {
        Text text = call.text(0);
        int from = call.run.path.pin(call.number(1));
        boolean toTheEnd = call.count() == 2 || call.number(2).value == text.size();
        int to = toTheEnd ? text.size() : call.run.path.pin(call.number(2));
        call.assume(text.length().atLeast(toTheEnd ? from : to));
        Cells part = text.cells().slice(from, to, text.size());
        if (part.inputs() == null) {
            part.absorb(call.inputsFrom(1));
        }
        return call.give(part);
    }

    private static boolean trim(Call call) {
        Text text = call.text(0);
        String result = (String) Objects.requireNonNull(call.returnedObject());
        int from = result.isEmpty() ? text.size() : text.value().indexOf(result);
        int to = from + result.length();
        for (int index = 0; index < text.size(); index++) {
            if (index < from || index >= to) {
                call.assume(text.at(index).within(0, ' '));
            } else if (index == from || index == to - 1) {
                call.assume(text.at(index).atLeast(' ' + 1));
            }
        }
        return call.give(text.cells().slice(from, to, text.size()));
    }

    private static Model mapping(UnaryOperator<Term> function) {
        return call -> map(call, function);
    }

    /** A character that the function gets wrong keeps only its inputs. */
    private static boolean map(Call call, UnaryOperator<Term> function) {
        Text text = call.text(0);
        String result = (String) Objects.requireNonNull(call.returnedObject());
        if (result.length() != text.size()) {
            return false;
        }
        Cells mapped = text.map(function);
        for (int index = 0; index < text.size(); index++) {
            Term term = mapped.get(index);
            if (term != null && term.value != result.charAt(index)) {
                mapped.set(index, term.opaque(result.charAt(index), false));
            }
        }
        return call.give(mapped);
    }

    private static boolean replace(Call call) {
        if (call.kind(1) == 'C') {
            return map(call, character -> character.is(call.number(1)).choose(call.number(2), character));
        }
        if (!StringQueries.isShortText(call, 0)
                || !call.isText(1)
                || !call.isText(2)
                || call.text(1).size() == 0) {
            return false;
        }
        Text text = call.text(0);
        Text target = call.text(1);
        Text replacement = call.text(2);
        Cells result = new Cells();
        int size = 0;
        int from = 0;
        while (true) {
            int found = call.run.path.pin(text.indexOf(target, from));
            Text kept = text.slice(from, found < 0 ? text.size() : found);
            result.append(size, kept.cells(), kept.size());
            if (found < 0) {
                return call.give(result);
            }
            result.append(size + kept.size(), replacement.cells(), replacement.size());
            size += kept.size() + replacement.size();
            from = found + target.size();
        }
    }

    /** The pattern is not encoded: each piece is traced to where it lies in the text. */
    private static boolean split(Call call) {
        Text text = call.text(0);
        String[] pieces = (String[]) Objects.requireNonNull(call.returnedObject());
        Cells array = new Cells();
        array.absorb(call.inputsFrom(0));
        int from = 0;
        for (int index = 0; index < pieces.length; index++) {
            int start = text.value().indexOf(pieces[index], from);
            if (start < 0) {
                break;
            }
            from = start + pieces[index].length();
            array.set(index, text.cells().slice(start, from, text.size()).asTerm());
            from = Math.min(from + 1, text.size());
        }
        keepDelimiters(call);
        return call.give(array);
    }

    /** Where the pattern is one plain character, a solution must neither add one nor take one away. */
    private static void keepDelimiters(Call call) {
        String pattern = call.text(1).value();
        if (pattern.length() != 1 || ".$|^".contains(pattern) || !StringQueries.isShortText(call, 0)) {
            return;
        }
        Text text = call.text(0);
        for (int index = 0; index < text.size(); index++) {
            Term delimits = text.at(index).is(pattern.charAt(0));
            call.assume(delimits.value != 0 ? delimits : delimits.not());
        }
    }

    /** At most one argument may be of unknown length, which the length of the result then gives. */
    private static boolean concatenate(Call call, String recipe) {
        @Nullable Text[] parts = new Text[call.count()];
        int unknown = 0;
        int rest = ((String) Objects.requireNonNull(call.returnedObject())).length() - recipe.length() + parts.length;
        for (int argument = 0; argument < parts.length; argument++) {
            Text part = written(call, argument);
            parts[argument] = part;
            unknown += part == null ? 1 : 0;
            rest -= part == null ? 0 : part.size();
        }
        if (unknown > 1 || rest < 0) {
            return false;
        }
        Cells result = new Cells();
        int size = 0;
        int argument = 0;
        for (int index = 0; index < recipe.length(); index++) {
            if (recipe.charAt(index) != '\1') {
                size++;
                continue;
            }
            Text part = parts[argument];
            if (part == null) {
                result.absorb(call.inputsOf(argument));
            } else {
                result.append(size, part.cells(), part.size());
            }
            size += part == null ? rest : part.size();
            argument++;
        }
        return call.give(result);
    }
}
