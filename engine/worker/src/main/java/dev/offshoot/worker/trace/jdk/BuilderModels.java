package dev.offshoot.worker.trace.jdk;

import dev.offshoot.worker.trace.state.Call;
import dev.offshoot.worker.trace.term.Cells;
import dev.offshoot.worker.trace.term.Op;
import dev.offshoot.worker.trace.term.Term;
import dev.offshoot.worker.trace.term.Text;
import java.io.StringWriter;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The methods that change a {@code StringBuilder}, a {@code StringBuffer} or a {@code StringWriter}. */
final class BuilderModels {
    private BuilderModels() {}

    static void addTo(ModelTable table) {
        table.of(StringBuilder.class)
                .add("<init>", call -> call.kind(1) == 'I' || append(call))
                .add("append", BuilderModels::append)
                .add("appendCodePoint", BuilderModels::appendCodePoint)
                .add("setCharAt", BuilderModels::setCharAt)
                .add("setLength", BuilderModels::setLength)
                .add("deleteCharAt", BuilderModels::deleteCharAt)
                .add("insert", BuilderModels::insert)
                .add("reverse", BuilderModels::reverse)
                .add("ensureCapacity trimToSize capacity", call -> true)
                .add("delete replace repeat", BuilderModels::blur);
        table.of(StringWriter.class)
                .add("append", BuilderModels::append)
                .add("write", BuilderModels::write)
                .add("flush close", call -> true);
    }

    private static Cells cells(Call call) {
        Object builder = Objects.requireNonNull(call.receiver());
        return call.run.heap.cellsToWrite(builder);
    }

    /** The builder's length now that the call has returned. */
    private static int size(Call call) {
        Object builder = Objects.requireNonNull(call.receiver());
        return (builder instanceof StringWriter ? ((StringWriter) builder).getBuffer() : (CharSequence) builder)
                .length();
    }

    private static @Nullable Text added(Call call, int argument) {
        boolean chars = call.object(argument) instanceof char[] && call.site.signature.contains("[C");
        Text whole = chars ? call.text(argument) : StringMakers.written(call, argument);
        if (whole == null || call.object(argument) == call.receiver()) {
            return null;
        }
        if (call.count() == argument + 1) {
            return whole;
        }
        int from = call.run.path.pin(call.number(argument + 1));
        int last = (int) call.number(argument + 2).value;
        return whole.slice(from, chars || call.site.name.equals("write") ? from + last : last);
    }

    private static boolean append(Call call) {
        Text text = added(call, 1);
        if (text == null) {
            cells(call).absorb(call.inputsFrom(1));
        } else {
            cells(call).append(size(call) - text.size(), text.cells(), text.size());
        }
        return true;
    }

    private static boolean write(Call call) {
        if (call.kind(1) != 'I') {
            return append(call);
        }
        cells(call)
                .set(
                        size(call) - 1,
                        call.number(1).apply(Op.AND, Character.MAX_VALUE).orNull());
        return true;
    }

    private static boolean appendCodePoint(Call call) {
        Term codePoint = call.number(1);
        if (Character.isBmpCodePoint((int) codePoint.value)) {
            cells(call).set(size(call) - 1, codePoint.orNull());
        } else {
            cells(call).absorb(codePoint.orNull());
        }
        return true;
    }

    private static boolean setCharAt(Call call) {
        cells(call).set(call.pinned(1), call.number(2).orNull());
        return true;
    }

    private static boolean setLength(Call call) {
        Cells cells = cells(call);
        cells.truncate(size(call));
        cells.stretchBy(call.number(1).minus(Term.of(size(call))));
        return true;
    }

    private static boolean deleteCharAt(Call call) {
        Cells cells = cells(call);
        int index = call.pinned(1);
        cells.copy(cells, index + 1, index, size(call) - index);
        cells.truncate(size(call));
        return true;
    }

    private static boolean insert(Call call) {
        Text text = added(call, 2);
        if (text == null) {
            return blur(call);
        }
        Cells cells = cells(call);
        int index = call.pinned(1);
        cells.copy(cells, index, index + text.size(), size(call) - text.size() - index);
        cells.truncate(size(call));
        cells.append(index, text.cells(), text.size());
        return true;
    }

    private static boolean reverse(Call call) {
        Cells cells = cells(call);
        for (int low = 0, high = size(call) - 1; low < high; low++, high--) {
            Term first = cells.get(low);
            cells.set(low, cells.get(high));
            cells.set(high, first);
        }
        cells.truncate(size(call));
        return true;
    }

    private static boolean blur(Call call) {
        if (size(call) == 0) {
            cells(call).truncate(0);
            return true;
        }
        cells(call).blur();
        return false;
    }
}
