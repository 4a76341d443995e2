package dev.offshoot.worker.trace.jdk;

import dev.offshoot.worker.trace.state.Call;
import dev.offshoot.worker.trace.state.Scalars;
import dev.offshoot.worker.trace.term.Cells;
import dev.offshoot.worker.trace.term.Term;
import java.lang.reflect.Proxy;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A call that nothing follows. Its result is concrete, but keeps the inputs of the receiver and the arguments. */
final class Unmodelled {
    private static final Pattern FILLS_AN_ARRAY = Pattern.compile("(read|get|fill|decode|encode|digest|doFinal).*");
    private static final Pattern STUBS = Pattern.compile("(then|will|do|and)Return");
    private static final Pattern ONLY_ASKS = Pattern.compile(
            "get|getOrDefault|contains.*|indexOf|lastIndexOf|equals|compareTo|matcher|split|format|parse");

    private Unmodelled() {}

    static void apply(Call call) {
        if (answerAsMock(call)) {
            return;
        }
        Term inputs = call.inputsFrom(0);
        if (inputs == null) {
            return;
        }
        call.run.path.unmodelled(call.site.toString());
        int first = call.site.hasReceiver ? 1 : 0;
        Object receiver = call.receiver();
        if (receiver != null && absorbs(receiver, call)) {
            Term given = call.inputsFrom(first);
            if (given != null) {
                call.run.heap.cellsToWrite(receiver).absorb(given);
            }
        }
        for (int argument = first; argument < call.count(); argument++) {
            handOver(call, argument, inputs);
        }
        call.answer(inputs);
    }

    /** Whether the call may keep its arguments in the receiver. A shared table that is only asked must stay clean. */
    private static boolean absorbs(Object receiver, Call call) {
        if (call.site.isConstructor()) {
            return true;
        }
        boolean immutable = receiver instanceof String
                || receiver instanceof Number
                || receiver instanceof Class
                || Scalars.isScalar(receiver);
        return !immutable && !ONLY_ASKS.matcher(call.site.name).matches();
    }

    private static void handOver(Call call, int argument, Term inputs) {
        Object object = call.object(argument);
        Term shadow = call.shadow(argument);
        if (object == null) {
            return;
        }
        if (Scalars.isScalar(object) && shadow != null && shadow.solvable) {
            call.run.heap.escape(object, shadow, STUBS.matcher(call.site.name).matches());
        } else if (object instanceof Object[]) {
            escapeElements(call, (Object[]) object);
        } else if (object.getClass().isArray()
                && FILLS_AN_ARRAY.matcher(call.site.name).matches()) {
            call.run.heap.cellsToWrite(object).absorb(inputs);
        }
    }

    private static void escapeElements(Call call, @Nullable Object[] elements) {
        Cells cells = call.run.heap.cells(elements);
        for (int index = 0; cells != null && index < elements.length; index++) {
            Term term = cells.get(index);
            Object element = elements[index];
            if (term != null && term.solvable && element != null && Scalars.isScalar(element)) {
                call.run.heap.escape(
                        element, term, STUBS.matcher(call.site.name).matches());
            }
        }
    }

    /** A mock hands back the very number that a hole gave to its stub. */
    static boolean answerAsMock(Call call) {
        Object receiver = call.receiver();
        Object object = call.returnedObject();
        boolean scalar = object == null ? "ZBCSIJFD".indexOf(call.site.resultKind) >= 0 : Scalars.isScalar(object);
        if (receiver == null || !scalar) {
            return false;
        }
        Term stubbed = call.run.heap.stubbed(object == null ? call.returnedNumber() : Scalars.valueOf(object));
        if (stubbed == null) {
            return false;
        }
        Class<?> type = receiver.getClass();
        return (Proxy.isProxyClass(type) || !type.getName().startsWith("java.")) && call.answer(stubbed);
    }
}
