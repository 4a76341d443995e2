package dev.offshoot.worker.statics;

import java.lang.reflect.Array;
import java.util.Objects;
import java.util.function.BiPredicate;

/** The elements of an array. The state of an array of primitives has a copy of it as its one element. */
final class ArrayPlace extends Place {
    private final Object array;
    private final int length;

    ArrayPlace(Object array) {
        super(array);
        this.array = array;
        length = Array.getLength(array);
    }

    @Override
    Object[] read() {
        if (array instanceof Object[]) {
            return ((Object[]) array).clone();
        }
        Object copy = Array.newInstance(array.getClass().getComponentType(), length);
        System.arraycopy(array, 0, copy, 0, length);
        return new Object[] {copy};
    }

    @Override
    boolean holds(Object[] state) {
        return resembles(state, Values::same);
    }

    @Override
    boolean resembles(Object[] state, BiPredicate<Object, Object> alike) {
        return array instanceof Object[]
                ? pairwise(state, (Object[]) array, alike)
                : state.length == 1 && Objects.deepEquals(state[0], array);
    }

    @Override
    boolean write(Object[] state) {
        System.arraycopy(array instanceof Object[] ? state : state[0], 0, array, 0, length);
        return true;
    }

    @Override
    Object[] referents(Object[] state) {
        return array instanceof Object[] ? state : NOTHING;
    }

    @Override
    boolean hasOnlyGrown() {
        return array instanceof Object[] && resembles(expected, (old, now) -> old == null);
    }

    @Override
    String describe() {
        return "an array's elements";
    }
}
