package dev.offshoot.worker.statics;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The places that one run could have changed: those behind the static fields that it has touched. */
final class Watchlist {
    private static final int MAX_DEPTH = 8;
    private static final int MAX_PLACES_PER_FIELD = 1000;
    private static final int MAX_LIKENESS_DEPTH = 4;

    final int run;
    final List<Place> places = new ArrayList<>();
    private final Anatomy anatomy;

    Watchlist(int run, Anatomy anatomy) {
        this.run = run;
        this.anatomy = anatomy;
    }

    void addStaticField(Place field) {
        if (add(field, null)) {
            addBehind(field);
        }
    }

    /** Breadth first, so that the limits cut off what is farthest away. */
    void addBehind(Place start) {
        int next = places.size();
        int limit = next + MAX_PLACES_PER_FIELD;
        addChildren(start, limit);
        for (int depth = 1; depth < MAX_DEPTH; depth++) {
            for (int end = places.size(); next < end && places.size() < limit; next++) {
                addChildren(places.get(next), limit);
            }
        }
    }

    boolean has(Place place) {
        return place.run == run;
    }

    /** Whether a place is in that state, or in one that differs only by fresh copies of the same objects. */
    boolean isBackIn(Place place, Object[] state) {
        return place.resembles(state, (old, now) -> alike(old, now, MAX_LIKENESS_DEPTH));
    }

    /** Whether the way by which it was reached still leads to it. */
    static boolean isAttached(Place place) {
        Place parent = place.parent;
        if (parent == null) {
            return true;
        }
        for (Object referent : parent.referents(parent.read())) {
            if (referent == place.holder) {
                return isAttached(parent);
            }
        }
        return false;
    }

    private void addChildren(Place place, int limit) {
        List<Place> children = place.children;
        if (children == null) {
            children = new ArrayList<>();
            for (Object referent : place.referents(place.expected)) {
                for (Place child : anatomy.placesIn(referent)) {
                    if (!child.isConstant()) {
                        children.add(child);
                    }
                }
            }
            place.children = children;
        }
        for (int index = 0; index < children.size() && places.size() < limit; index++) {
            add(children.get(index), place);
        }
    }

    private boolean add(Place place, @Nullable Place parent) {
        if (has(place)) {
            return false;
        }
        // The copy from the last run is nearly always still good.
        if (place.run == 0 || !place.holds(place.expected)) {
            place.expectPresentState();
        }
        place.parent = parent;
        place.beforeSetUp = null;
        place.pinned = false;
        places.add(place);
        place.run = run;
        return true;
    }

    private boolean alike(@Nullable Object old, @Nullable Object now, int depth) {
        if (Values.same(old, now)) {
            return true;
        }
        if (old == null || now == null || old.getClass() != now.getClass()) {
            return false;
        }
        if (depth == 0 || !anatomy.showsAllOf(old.getClass())) {
            return false;
        }
        List<Place> olds = anatomy.placesIn(old);
        List<Place> nows = anatomy.placesIn(now);
        if (olds.isEmpty() || olds.size() != nows.size()) {
            return false;
        }
        for (int index = 0; index < olds.size(); index++) {
            Place was = olds.get(index);
            Object[] state = has(was) ? was.expected : was.read();
            if (!nows.get(index).resembles(state, (one, other) -> alike(one, other, depth - 1))) {
                return false;
            }
        }
        return true;
    }
}
