package dev.offshoot.worker.statics;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;

/** A static field, or a field of one object. */
final class FieldPlace extends Place {
    final Field field;

    FieldPlace(@Nullable Object holder, Field field) {
        super(holder);
        this.field = field;
    }

    @Override
    Object[] read() {
        return new Object[] {value()};
    }

    @Override
    boolean holds(Object[] state) {
        return state.length == 1 && (isFinal() || Values.same(state[0], value()));
    }

    @Override
    boolean write(Object[] state) {
        try {
            field.set(holder, state[0]);
            return true;
        } catch (IllegalAccessException e) {
            return false;
        }
    }

    @Override
    boolean hasOnlyGrown() {
        Object old = expected[0];
        Object now = value();
        if (field.getType().isPrimitive() && old instanceof Number && now instanceof Number) {
            return ((Number) old).doubleValue() == 0 || ((Number) now).longValue() > ((Number) old).longValue();
        }
        return old == null || Boolean.FALSE.equals(old);
    }

    @Override
    boolean isOverwritten() {
        return true;
    }

    @Override
    boolean isConstant() {
        return isFinal()
                && (field.getType().isPrimitive()
                        || Values.isValueType(field.getType().getName()));
    }

    @Override
    String describe() {
        return field.getDeclaringClass().getName() + "." + field.getName();
    }

    /** Whether the test's class declares it, inherits it or is nested in the class that does. */
    boolean belongsTo(Object test) {
        Class<?> declaring = field.getDeclaringClass();
        return declaring.isInstance(test) || test.getClass().getName().startsWith(declaring.getName() + "$");
    }

    private boolean isFinal() {
        return Modifier.isFinal(field.getModifiers());
    }

    private @Nullable Object value() {
        try {
            return field.get(holder);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(describe() + " was not made accessible", e);
        }
    }
}
