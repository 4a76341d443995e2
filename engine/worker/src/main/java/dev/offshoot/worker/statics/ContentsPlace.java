package dev.offshoot.worker.statics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;

/** What one of the JDK's collections or maps holds. A map's state has keys and values by turns. */
final class ContentsPlace extends Place {
    /** Of a larger one, only the size is kept. */
    private static final int MAX_ENTRIES = 1000;

    private final Object container;
    private final int width;

    ContentsPlace(Object container) {
        super(container);
        this.container = container;
        width = container instanceof Map ? 2 : 1;
    }

    @Override
    Object[] read() {
        int size = size();
        if (size > MAX_ENTRIES) {
            return new Integer[] {size};
        }
        try {
            if (container instanceof Collection) {
                return ((Collection<?>) container).toArray(NOTHING);
            }
            List<Object> state = new ArrayList<>(2 * size);
            ((Map<?, ?>) container).forEach((key, value) -> {
                state.add(key);
                state.add(value);
            });
            return state.toArray();
        } catch (ConcurrentModificationException byAnotherThread) {
            return new Integer[] {size};
        }
    }

    @Override
    boolean holds(Object[] state) {
        return sizeOf(state) == size() && (isOnlySize(state) || super.holds(state));
    }

    @Override
    boolean resembles(Object[] state, BiPredicate<Object, Object> alike) {
        Object[] now = read();
        if (sizeOf(state) != sizeOf(now) || isOnlySize(state) || isOnlySize(now)) {
            return sizeOf(state) == sizeOf(now);
        }
        if (!(container instanceof Map || container instanceof Set)) {
            return pairwise(state, now, alike);
        }
        // Their order changes with a table that has grown, and with a look at a map that is kept in order of use.
        for (int entry = 0; entry < state.length; entry += width) {
            if (!hasEntry(now, state, entry, alike)) {
                return false;
            }
        }
        return true;
    }

    private boolean hasEntry(Object[] now, Object[] state, int entry, BiPredicate<Object, Object> alike) {
        for (int offset = 0; offset < now.length; offset += width) {
            int at = (entry + offset) % now.length;
            if (Values.same(state[entry], now[at])) {
                return width == 1 || alike.test(state[entry + 1], now[at + 1]);
            }
        }
        return false;
    }

    @Override
    @SuppressWarnings("unchecked") // It gets back only what it held.
    boolean write(Object[] state) {
        if (isOnlySize(state)) {
            return false;
        }
        if (container instanceof Map) {
            Map<Object, Object> map = (Map<Object, Object>) container;
            map.clear();
            for (int entry = 0; entry < state.length; entry += 2) {
                map.put(state[entry], state[entry + 1]);
            }
        } else {
            Collection<Object> collection = (Collection<Object>) container;
            collection.clear();
            collection.addAll(Arrays.asList(state));
        }
        return resembles(state, Values::same);
    }

    @Override
    boolean seemsAsExpected() {
        return size() == sizeOf(expected);
    }

    @Override
    boolean hasOnlyGrown() {
        return size() > sizeOf(expected);
    }

    @Override
    String describe() {
        return "the contents of a " + container.getClass().getName();
    }

    private int size() {
        return container instanceof Map ? ((Map<?, ?>) container).size() : ((Collection<?>) container).size();
    }

    private int sizeOf(Object[] state) {
        return isOnlySize(state) ? (Integer) state[0] : state.length / width;
    }

    private static boolean isOnlySize(Object[] state) {
        return state instanceof Integer[];
    }
}
