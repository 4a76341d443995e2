package dev.offshoot.worker.statics;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Follows static state through one run at a time: set-up, body, tear-down. A change counts if the body made it, other
 * than in a class initializer or as a {@linkplain SideEffects side effect}, and tear-down left it standing.
 */
public final class Ledger {
    /** Objects that were once reachable from a static field are held for at most this long. */
    private static final int RUNS_REMEMBERED = 100;

    private final Anatomy anatomy;
    private Watchlist watched;
    private volatile boolean open;
    private volatile boolean hasExcuses;
    private int initializers;
    private boolean beyondRepair;

    /** The places that a method is about to write as a side effect, with that method's number. */
    private final Map<Place, Integer> excuses = new LinkedHashMap<>();

    private Map<Place, Object[]> changedBeforeInitializer = Collections.emptyMap();
    private Map<Place, Object[]> changedByBody = Collections.emptyMap();

    Ledger(Anatomy anatomy) {
        this.anatomy = anatomy;
        watched = new Watchlist(0, anatomy);
    }

    /** Before a run's set-up. */
    public synchronized void begin() {
        watched = new Watchlist(watched.run + 1, anatomy);
        if (watched.run % RUNS_REMEMBERED == 0) {
            anatomy.forget();
        }
        excuses.clear();
        hasExcuses = false;
        initializers = 0;
        beyondRepair = false;
        changedByBody = Collections.emptyMap();
        open = true;
    }

    /** Accepts what set-up did: it does the same for every test of the class. */
    public synchronized void bodyBegins(Object test) {
        if (!open) {
            return;
        }
        for (Place place : changes().keySet()) {
            place.beforeSetUp = place.expected;
            place.expectPresentState();
            // A fixture that the test class makes anew for each test is that test's to change.
            if (!((FieldPlace) place.root()).belongsTo(test)) {
                watched.addBehind(place);
            }
        }
        excuses.clear();
    }

    public synchronized void bodyEnds() {
        if (!open) {
            return;
        }
        open = false;
        try {
            new ArrayList<>(excuses.values()).forEach(this::settle);
            changedByBody = changes();
        } catch (OutOfMemoryError hoarded) {
            beyondRepair = true;
        }
    }

    /** After tear-down: what the run left changed, in words that follow "it", or null if nothing. */
    public synchronized @Nullable String end() {
        open = false;
        changedByBody.entrySet().removeIf(change -> isUndone(change.getKey(), change.getValue()));
        for (Place place : changedByBody.keySet()) {
            if (Watchlist.isAttached(place)) {
                return "changes the static field " + place.root().describe()
                        + (place.parent == null ? "" : " (" + place.describe() + ")");
            }
        }
        changedByBody = Collections.emptyMap();
        return null;
    }

    /** Undoes what {@link #end} found, and returns whether it could. Refilling a map has it hash its keys again. */
    public synchronized boolean restore() {
        boolean whole = !beyondRepair;
        List<Place> places = new ArrayList<>(changedByBody.keySet());
        // From the inside out, so that keys are themselves again before they are hashed.
        Collections.reverse(places);
        try {
            for (Place place : places) {
                whole &= !place.pinned && place.write(place.expected);
            }
        } catch (RuntimeException | Error refused) {
            whole = false;
        }
        changedByBody = Collections.emptyMap();
        return whole;
    }

    boolean isOpen() {
        return open;
    }

    boolean isNews(FieldUse use) {
        return open && use.run != watched.run;
    }

    boolean hasExcuses() {
        return hasExcuses;
    }

    synchronized void touch(FieldUse use) {
        if (open && initializers == 0) {
            Place place = use.place(anatomy);
            if (place != null) {
                watched.addStaticField(place);
            }
            use.run = watched.run;
        }
    }

    /** With no field, for whatever the holder contains. */
    synchronized void excuse(@Nullable Object holder, @Nullable FieldUse field, int method) {
        if (initializers > 0) {
            return;
        }
        if (holder != null) {
            excuseIn(holder, field, method, 2);
        } else if (field != null) {
            excuse(field.place(anatomy), method);
        }
    }

    private void excuseIn(Object holder, @Nullable FieldUse field, int method, int wrappers) {
        for (Place place : anatomy.knownPlacesIn(holder)) {
            if (field == null
                    || (place instanceof FieldPlace
                            && ((FieldPlace) place).field.getName().equals(field.name))) {
                excuse(place, method);
            }
            Object wrapped = holder instanceof Map && place instanceof FieldPlace ? place.read()[0] : null;
            if (field == null && wrappers > 0 && wrapped instanceof Map) {
                excuseIn(wrapped, null, method, wrappers - 1);
            }
        }
    }

    private void excuse(@Nullable Place place, int method) {
        if (place != null && watched.has(place) && place.seemsAsExpected()) {
            excuses.putIfAbsent(place, method);
            hasExcuses = true;
        }
    }

    /** Accepts a method's side effects, and watches the objects that they have made reachable. */
    synchronized void settle(int method) {
        for (Place place : new ArrayList<>(excuses.keySet())) {
            if (excuses.remove(place, method) && !place.seemsAsExpected() && place.hasOnlyGrown()) {
                place.expectPresentState();
                watched.addBehind(place);
            }
        }
        hasExcuses = !excuses.isEmpty();
    }

    synchronized void initializerBegins() {
        if (open && initializers++ == 0) {
            changedBeforeInitializer = changes();
        }
    }

    /** Accepts what the initializer did to other classes, such as signing up with a registry. */
    synchronized void initializerEnds() {
        if (!open || initializers == 0 || --initializers > 0) {
            return;
        }
        for (Place place : changes().keySet()) {
            Object[] before = changedBeforeInitializer.get(place);
            if (before == null) {
                place.expectPresentState();
                watched.addBehind(place);
            } else if (!place.holds(before)) {
                // Undoing the run's part would undo the initializer's, which never runs again.
                place.pinned = true;
            }
        }
    }

    private Map<Place, Object[]> changes() {
        Map<Place, Object[]> changes = new LinkedHashMap<>();
        for (Place place : watched.places) {
            if (!place.holds(place.expected)) {
                changes.put(place, place.read());
            }
        }
        return changes;
    }

    private boolean isUndone(Place place, Object[] afterBody) {
        Object[] beforeSetUp = place.beforeSetUp;
        return watched.isBackIn(place, place.expected)
                || (beforeSetUp != null && watched.isBackIn(place, beforeSetUp))
                || (!place.holds(afterBody) && place.isOverwritten());
    }
}
