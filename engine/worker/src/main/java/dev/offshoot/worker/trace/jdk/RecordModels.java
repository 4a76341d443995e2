package dev.offshoot.worker.trace.jdk;

import dev.offshoot.worker.trace.state.Call;
import dev.offshoot.worker.trace.state.Heap;
import dev.offshoot.worker.trace.state.Scalars;
import dev.offshoot.worker.trace.term.Cells;
import dev.offshoot.worker.trace.term.Fold;
import dev.offshoot.worker.trace.term.Taint;
import dev.offshoot.worker.trace.term.Term;
import dev.offshoot.worker.trace.term.Text;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The methods that a record is given. They read its fields inside the JDK, where no hook runs. */
final class RecordModels {
    static final String OWNER = "java/lang/runtime/ObjectMethods";

    /** How deep records within records are followed. */
    private static final int DEPTH_LIMIT = 4;

    private RecordModels() {}

    /** An object with the term of its reference. */
    private static final class Value {
        final @Nullable Object object;
        final @Nullable Term term;

        Value(@Nullable Object object, @Nullable Term term) {
            this.object = object;
            this.term = term;
        }
    }

    /** {@code equals} is solved; {@code hashCode} and {@code toString} keep their inputs. */
    static void apply(Call call) {
        if (call.site.name.equals("equals") && equality(call)) {
            return;
        }
        for (int argument = 0; argument < call.count(); argument++) {
            call.dependOn(inputsOf(call.run.heap, new Value(call.object(argument), null), 0));
        }
        call.answer(call.inputsFrom(0));
    }

    /** Compares the first two arguments, if they are records of one class. */
    static boolean equality(Call call) {
        if (!areAlike(call.object(0), call.object(1))) {
            return false;
        }
        Term equal = equal(call, new Value(call.object(0), null), new Value(call.object(1), null), 0);
        return equal.solvable && equal.value == call.returnedNumber() && call.give(equal);
    }

    /** Only the project's code could compare other objects, so they are hoped to be equal. */
    private static Term equal(Call call, Value one, Value other, int depth) {
        Heap heap = call.run.heap;
        if (one.object == null || other.object == null) {
            return one.object == null && other.object == null ? Term.TRUE : Term.FALSE;
        }
        if (Scalars.areAlike(one.object, other.object)) {
            return heap.scalar(one.object, one.term).is(heap.scalar(other.object, other.term));
        }
        if (isShortString(one.object) && isShortString(other.object)) {
            return new Text((String) one.object, heap.cells(one.object, one.term))
                    .equalTo(new Text((String) other.object, heap.cells(other.object, other.term)), Fold.NONE);
        }
        Term all = Term.TRUE;
        if (areAlike(one.object, other.object)) {
            List<Value> mine = componentsOf(heap, one.object, depth);
            List<Value> theirs = componentsOf(heap, other.object, depth);
            for (int index = 0; index < mine.size(); index++) {
                all = all.and(equal(call, mine.get(index), theirs.get(index), depth + 1));
            }
        }
        return all;
    }

    private static @Nullable Term inputsOf(Heap heap, Value value, int depth) {
        Cells cells = heap.cells(value.object, value.term);
        Term all = cells == null ? null : cells.inputs();
        if (value.object != null) {
            for (Value component : componentsOf(heap, value.object, depth)) {
                all = Taint.join(all, inputsOf(heap, component, depth + 1));
            }
        }
        return all;
    }

    /** Empty unless the object is a record whose fields can be read. */
    private static List<Value> componentsOf(Heap heap, Object object, int depth) {
        List<Value> components = new ArrayList<>();
        if (!isRecord(object) || depth >= DEPTH_LIMIT) {
            return components;
        }
        try {
            for (Field field : object.getClass().getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    field.setAccessible(true);
                    components.add(new Value(field.get(object), heap.field(object, field.getName())));
                }
            }
        } catch (IllegalAccessException | RuntimeException | LinkageError closed) {
            components.clear();
        }
        return components;
    }

    private static boolean isShortString(Object object) {
        return object instanceof String && ((String) object).length() <= StringQueries.SIZE_LIMIT;
    }

    private static boolean areAlike(@Nullable Object one, @Nullable Object other) {
        return one != null && other != null && one.getClass() == other.getClass() && isRecord(one);
    }

    private static boolean isRecord(Object object) {
        Class<?> parent = object.getClass().getSuperclass();
        return parent != null && parent.getName().equals("java.lang.Record");
    }
}
