package dev.offshoot.worker.statics;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Takes objects apart into places, without running any of the project's code. An object keeps its places. */
final class Anatomy {
    private static final int LONGEST_ARRAY = 1 << 16;

    /** Those with storage of their own, unlike views and wrappers, which may pass a call on to the project. */
    private static final Pattern CONTAINER = Pattern.compile("java\\.util\\.(concurrent\\.)?(?!Weak)\\w+");

    private static final Pattern WRAPPER = Pattern.compile("java\\.util\\.(Optional|Arrays\\$ArrayList"
            + "|(Immutable)?Collections\\$\\w+|concurrent\\.ConcurrentHashMap\\$KeySetView)");
    private static final Pattern ATOMIC =
            Pattern.compile("java\\.util\\.concurrent\\.atomic\\.Atomic(Boolean|Integer|Long|Reference)(Array)?");

    private final Set<String> projectClasses = ConcurrentHashMap.newKeySet();
    private final Map<Class<?>, Layout> layouts = new HashMap<>();
    private final Map<Field, Place> statics = new HashMap<>();
    private final IdentityHashMap<Object, List<Place>> known = new IdentityHashMap<>();

    void addProjectClass(String internalName) {
        projectClasses.add(internalName.replace('/', '.'));
    }

    @Nullable
    Place placeOf(Field staticField) {
        if (!projectClasses.contains(staticField.getDeclaringClass().getName()) || !open(staticField)) {
            return null;
        }
        return statics.computeIfAbsent(staticField, field -> new FieldPlace(null, field));
    }

    /** Empty for what cannot change or cannot be looked into. */
    List<Place> placesIn(@Nullable Object object) {
        if (object == null || object instanceof String) {
            return Collections.emptyList();
        }
        List<Place> places = dissect(object);
        if (places.isEmpty()) {
            return places;
        }
        List<Place> earlier = known.putIfAbsent(object, places);
        return earlier == null ? places : earlier;
    }

    /** The same, but empty for an object that has not been reached from a static field. */
    List<Place> knownPlacesIn(Object object) {
        return known.getOrDefault(object, Collections.emptyList());
    }

    /** Whether two objects of this class that agree in every place are interchangeable. */
    boolean showsAllOf(Class<?> type) {
        return type.isArray() || layoutOf(type).complete;
    }

    /** Lets go of every object. */
    void forget() {
        known.clear();
        statics.values().forEach(place -> place.children = null);
    }

    private List<Place> dissect(Object object) {
        if (object.getClass().isArray()) {
            return Array.getLength(object) > LONGEST_ARRAY
                    ? Collections.emptyList()
                    : Collections.singletonList(new ArrayPlace(object));
        }
        Layout layout = layoutOf(object.getClass());
        if (layout.container) {
            return Collections.singletonList(new ContentsPlace(object));
        }
        List<Place> places = new ArrayList<>(layout.fields.size());
        for (Field field : layout.fields) {
            places.add(new FieldPlace(object, field));
        }
        return Collections.unmodifiableList(places);
    }

    private Layout layoutOf(Class<?> type) {
        return layouts.computeIfAbsent(type, Layout::new);
    }

    private static boolean open(Field field) {
        try {
            field.setAccessible(true);
            return true;
        } catch (RuntimeException inAClosedModule) {
            return false;
        }
    }

    private final class Layout {
        final List<Field> fields = new ArrayList<>();
        final boolean container;
        final boolean complete;

        Layout(Class<?> type) {
            container = (Map.class.isAssignableFrom(type) || Collection.class.isAssignableFrom(type))
                    && CONTAINER.matcher(type.getName()).matches();
            boolean wrapper = WRAPPER.matcher(type.getName()).matches();
            boolean atomic = ATOMIC.matcher(type.getName()).matches();
            boolean all = true;
            for (Class<?> level = type; level != null && level != Object.class; level = level.getSuperclass()) {
                if (wrapper || atomic || projectClasses.contains(level.getName())) {
                    all &= addFields(level, wrapper);
                } else {
                    all &= level.getName().equals("java.lang.Record");
                }
            }
            complete = container || (all && !fields.isEmpty());
        }

        /** A wrapper's other fields only remember its views. */
        private boolean addFields(Class<?> level, boolean onlyFinal) {
            try {
                boolean all = true;
                for (Field field : level.getDeclaredFields()) {
                    int modifiers = field.getModifiers();
                    if (Modifier.isStatic(modifiers) || (onlyFinal && !Modifier.isFinal(modifiers))) {
                        continue;
                    }
                    all &= open(field) && fields.add(field);
                }
                return all;
            } catch (LinkageError aFieldsTypeIsMissing) {
                return false;
            }
        }
    }
}
