package dev.offshoot.worker.statics;

import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** One thing that can change: a field, or what an array or a collection holds. A state is a shallow copy of it. */
abstract class Place {
    static final Object[] NOTHING = {};

    /** Null for a static field. */
    final @Nullable Object holder;

    /** The last run that watched it. The rest is that run's bookkeeping. */
    int run;

    Object[] expected = NOTHING;
    Object @Nullable [] beforeSetUp;

    @Nullable
    Place parent;

    /** Whether it holds a change that must not be undone, mixed with the run's. */
    boolean pinned;

    /** The places in what {@link #expected} refers to, once they have been looked up. */
    @Nullable
    List<Place> children;

    Place(@Nullable Object holder) {
        this.holder = holder;
    }

    abstract Object[] read();

    /** Returns false if the state cannot be put back. */
    abstract boolean write(Object[] state);

    abstract String describe();

    /** Whether it is in this state, but for the identity of strings and numbers. */
    boolean holds(Object[] state) {
        return pairwise(state, read(), Values::same);
    }

    /** Whether it is in a state like this one, given a test of an old element against a new one. */
    boolean resembles(Object[] state, BiPredicate<Object, Object> alike) {
        return pairwise(state, read(), alike);
    }

    /** The objects that a state refers to. */
    Object[] referents(Object[] state) {
        return state;
    }

    /** Like {@link #holds} for the expected state, where only growth matters. It may be asked in a loop. */
    boolean seemsAsExpected() {
        return holds(expected);
    }

    /** Whether the way from the expected state to the present one is one that a cache or a counter takes. */
    boolean hasOnlyGrown() {
        return false;
    }

    /** Whether whoever last changed it left nothing of what was there. */
    boolean isOverwritten() {
        return read().length == 0;
    }

    /** Whether neither it nor anything behind it can change. */
    boolean isConstant() {
        return false;
    }

    final void expectPresentState() {
        expected = read();
        children = null;
    }

    final Place root() {
        return parent == null ? this : parent.root();
    }

    static boolean pairwise(Object[] old, Object[] now, BiPredicate<Object, Object> alike) {
        if (old.length != now.length) {
            return false;
        }
        for (int index = 0; index < old.length; index++) {
            if (old[index] != now[index] && !alike.test(old[index], now[index])) {
                return false;
            }
        }
        return true;
    }
}
