package dev.offshoot.worker.trace.jdk;

import static dev.offshoot.worker.trace.jdk.Move.following;

import dev.offshoot.worker.trace.state.Call;
import dev.offshoot.worker.trace.state.Cursor;
import dev.offshoot.worker.trace.term.Term;
import dev.offshoot.worker.trace.term.Text;
import java.io.Reader;
import java.io.StringReader;
import java.util.Objects;

/** A {@code StringReader}, and any reader around one for as long as it hands on the same characters. */
final class ReaderModels {
    private ReaderModels() {}

    static void addTo(ModelTable table) {
        table.of(Reader.class)
                .add("<init>", ReaderModels::open)
                .add(
                        "read",
                        following((call, cursor) -> call.count() == 1 ? next(call, cursor, 1) : fill(call, cursor)))
                .add("peek", following((call, cursor) -> call.count() == 1 && next(call, cursor, 0)))
                .add("readLine", following(ReaderModels::readLine))
                .add("close", call -> true)
                .add("mark", following(ReaderModels::mark))
                .add("reset", following(ReaderModels::reset));
    }

    /** The reader absorbs the inputs too, for when its place is lost. */
    private static boolean open(Call call) {
        Object reader = Objects.requireNonNull(call.receiver());
        Cursor inner = call.run.heap.cursor(call.object(1));
        if (inner != null) {
            call.run.heap.putCursor(reader, new Cursor(inner.text, inner.position));
        } else if (reader instanceof StringReader) {
            call.run.heap.putCursor(reader, new Cursor(call.text(1), 0));
        } else {
            return false;
        }
        call.run.heap.cellsToWrite(reader).absorb(call.inputsFrom(1));
        return true;
    }

    private static boolean next(Call call, Cursor cursor, int advance) {
        Text text = cursor.text;
        int position = cursor.position;
        Term character = position < text.size() ? text.at(position) : text.beyond(position);
        Term read =
                text.length().atLeast(position + 1L).choose(character == null ? Term.of('a') : character, Term.of(-1));
        cursor.position = Math.min(position + advance, text.size());
        call.dependOn(text.cells().taint());
        return read.value == call.returnedNumber() && call.give(read);
    }

    private static boolean fill(Call call, Cursor cursor) {
        Object buffer = call.object(1);
        int count = (int) call.returnedNumber();
        if (!(buffer instanceof char[]) || count < 0) {
            return count < 0 && cursor.position == cursor.text.size();
        }
        int offset = call.count() == 4 ? call.pinned(2) : 0;
        if (!cursor.text.value().startsWith(new String((char[]) buffer, offset, count), cursor.position)) {
            return false;
        }
        call.run.heap.cellsToWrite(buffer).copy(cursor.text.cells(), cursor.position, offset, count);
        cursor.position += count;
        return true;
    }

    private static boolean readLine(Call call, Cursor cursor) {
        Object line = call.returnedObject();
        String all = cursor.text.value();
        if (line == null && cursor.position == all.length()) {
            Term more = cursor.text.length().atLeast(all.length() + 1L);
            return call.answer(
                    more.alongWith(cursor.text.cells().taint()).present().orNull());
        }
        if (!(line instanceof String) || !all.startsWith((String) line, cursor.position)) {
            return false;
        }
        int from = cursor.position;
        int to = from + ((String) line).length();
        cursor.position = Math.min(all.length(), to + (all.startsWith("\r\n", to) ? 2 : 1));
        return call.give(cursor.text.cells().slice(from, to, all.length()));
    }

    private static boolean mark(Call call, Cursor cursor) {
        cursor.mark = cursor.position;
        return call.answer(null);
    }

    private static boolean reset(Call call, Cursor cursor) {
        cursor.position = cursor.mark;
        return call.answer(null);
    }
}
