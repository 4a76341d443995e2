package dev.offshoot.worker.trace.jdk;

import dev.offshoot.worker.trace.state.Call;
import dev.offshoot.worker.trace.state.Cursor;
import dev.offshoot.worker.trace.term.Term;
import dev.offshoot.worker.trace.term.Text;
import java.util.Objects;
import java.util.StringTokenizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What cuts a string into pieces, one call at a time: a {@code StringTokenizer}, and the groups of a {@code Matcher}. */
final class TokenModels {
    private static final String USUAL_DELIMITERS = " \t\n\r\f";

    private TokenModels() {}

    static void addTo(ModelTable table) {
        table.of(StringTokenizer.class)
                .add("<init>", TokenModels::tokenize)
                .add("hasMoreTokens hasMoreElements", Move.following(TokenModels::hasMore))
                .add("nextToken nextElement", Move.following(TokenModels::next));
        table.of(Pattern.class).add("matcher", TokenModels::matcher);
        table.of(Matcher.class).add("group", TokenModels::group).add("reset", Move.following((call, cursor) -> false));
    }

    static boolean cuts(Object receiver) {
        return receiver instanceof StringTokenizer || receiver instanceof Pattern || receiver instanceof Matcher;
    }

    private static boolean tokenize(Call call) {
        boolean returnsDelimiters = call.count() > 3 && call.pinned(3) != 0;
        if (returnsDelimiters || !StringQueries.isShortText(call, 1) || (call.count() > 2 && !call.isText(2))) {
            return false;
        }
        Text delimiters = call.count() > 2 ? call.text(2) : new Text(USUAL_DELIMITERS, null);
        return follow(call, call.receiver(), new Cursor(call.text(1), 0, delimiters));
    }

    private static boolean matcher(Call call) {
        return call.object(1) instanceof String && follow(call, call.returnedObject(), new Cursor(call.text(1), 0));
    }

    /** The object absorbs the inputs too, for its methods that have no model. */
    private static boolean follow(Call call, @Nullable Object cutter, Cursor cursor) {
        call.run.heap.putCursor(Objects.requireNonNull(cutter), cursor);
        call.run.heap.cellsToWrite(cutter).absorb(call.inputsFrom(0));
        return true;
    }

    private static boolean hasMore(Call call, Cursor cursor) {
        Text text = cursor.text;
        Term more = Term.FALSE;
        for (int index = cursor.position; index <= text.size(); index++) {
            Term character = index < text.size() ? text.at(index) : text.beyond(index);
            if (character != null) {
                more = more.or(text.length()
                        .atLeast(index + 1L)
                        .and(delimits(cursor, character).not()));
            }
        }
        call.dependOn(text.cells().taint());
        return more.value == call.returnedNumber() && call.give(more);
    }

    private static boolean next(Call call, Cursor cursor) {
        Text text = cursor.text;
        String token = (String) Objects.requireNonNull(call.returnedObject());
        int from = text.value().indexOf(token, cursor.position);
        if (call.count() > 1 || from < 0) {
            return false;
        }
        int to = from + token.length();
        for (int index = cursor.position; index < Math.min(to + 1, text.size()); index++) {
            Term delimits = delimits(cursor, text.at(index));
            call.assume(index < from || index == to ? delimits : delimits.not());
        }
        cursor.position = to;
        return call.give(text.cells().slice(from, to, text.size()));
    }

    private static Term delimits(Cursor cursor, Term character) {
        Term any = Term.FALSE;
        for (int index = 0; index < cursor.delimiters.size(); index++) {
            any = any.or(character.is(cursor.delimiters.at(index)));
        }
        return any;
    }

    /** The pattern is not encoded: the group is traced to where it lies in the text. */
    private static boolean group(Call call) {
        Matcher matcher = (Matcher) Objects.requireNonNull(call.receiver());
        Cursor cursor = call.run.heap.cursor(matcher);
        String group = (String) call.returnedObject();
        if (cursor == null || group == null) {
            return false;
        }
        int from = call.count() == 1
                ? matcher.start()
                : call.isText(1) ? matcher.start(call.text(1).value()) : matcher.start(call.pinned(1));
        return cursor.text.value().startsWith(group, from)
                && call.give(cursor.text.cells().slice(from, from + group.length(), cursor.text.size()));
    }
}
