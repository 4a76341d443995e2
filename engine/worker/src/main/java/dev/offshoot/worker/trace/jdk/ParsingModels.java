package dev.offshoot.worker.trace.jdk;

import dev.offshoot.worker.trace.state.Call;
import dev.offshoot.worker.trace.term.Fold;
import dev.offshoot.worker.trace.term.Op;
import dev.offshoot.worker.trace.term.Term;
import dev.offshoot.worker.trace.term.Text;

/** Numbers and booleans from their text. The text may gain or lose digits at its end. */
final class ParsingModels {
    private static final int LENGTH_LIMIT = 64;

    private ParsingModels() {}

    static void addTo(ModelTable table) {
        add(table, Integer.class, "parseInt", parser(Integer.MAX_VALUE));
        add(table, Long.class, "parseLong", parser(Long.MAX_VALUE));
        add(table, Short.class, "parseShort", parser(Short.MAX_VALUE));
        add(table, Byte.class, "parseByte", parser(Byte.MAX_VALUE));
        add(table, Boolean.class, "parseBoolean", ParsingModels::parseBoolean);
    }

    private static void add(ModelTable table, Class<?> box, String name, Model parser) {
        table.of(box)
                .add(name, parser)
                .add("valueOf", call -> call.kind(0) == 'L' ? parser.apply(call) : call.give(call.number(0)));
    }

    private static boolean parseBoolean(Call call) {
        return call.isText(0) && call.give(call.text(0).equalTo(new Text("true", null), Fold.CASE));
    }

    private static Model parser(long largest) {
        return call -> call.count() <= 2 && parse(call, largest);
    }

    private static boolean parse(Call call, long largest) {
        Text text = call.text(0);
        int radix = call.count() == 2 ? call.pinned(1) : 10;
        if (text.size() > LENGTH_LIMIT || !text.value().chars().allMatch(c -> c < 128)) {
            return false;
        }
        boolean wide = largest > Integer.MAX_VALUE;
        // One digit fewer than the largest value has, so that no text that the solver makes can overflow.
        int capacity = Math.max(text.size(), Long.toString(largest, radix).length() - 1);
        Term length = text.length();
        Term negative = text.at(0).is('-');
        Term signed = negative.or(text.at(0).is('+'));
        Term valid = Term.TRUE;
        Term magnitude = Term.constant(0, wide);
        int reach = 0;
        for (; reach < capacity; reach++) {
            Term character = reach < text.size() ? text.at(reach) : text.beyond(reach);
            if (character == null) {
                break;
            }
            Term digit = CharacterModels.digit(character, radix);
            Term skipped = reach == 0 ? signed : length.atLeast(reach + 1L).not();
            valid = valid.and(skipped.or(digit.atLeast(0)));
            Term next = magnitude.apply(Op.MULTIPLY, radix).plus(wide ? digit.widened() : digit);
            magnitude = skipped.choose(magnitude, next);
        }
        call.assume(valid.and(length.within(1, reach)).and(signed.not().or(length.atLeast(2))));
        return call.give(negative.choose(magnitude.negated(), magnitude));
    }
}
