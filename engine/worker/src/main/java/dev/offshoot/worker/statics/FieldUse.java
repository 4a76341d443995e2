package dev.offshoot.worker.statics;

import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/** A field as one class's code names it, which may be through a subclass of the class that declares it. */
final class FieldUse {
    final String name;
    private final String owner;
    private final ClassLoader loader;
    private boolean resolved;
    private @Nullable Place place;

    /** The last run that touched it. */
    int run;

    FieldUse(String owner, String name, ClassLoader loader) {
        this.owner = owner;
        this.name = name;
        this.loader = loader;
    }

    /** The place of a static field; null if it is a library's. */
    @Nullable
    Place place(Anatomy anatomy) {
        if (!resolved) {
            try {
                Field field = find(Class.forName(owner.replace('/', '.'), false, loader));
                place = field == null ? null : anatomy.placeOf(field);
            } catch (ClassNotFoundException | LinkageError aFieldsTypeIsMissing) {
                place = null;
            }
            resolved = true;
        }
        return place;
    }

    private @Nullable Field find(Class<?> type) {
        for (Field field : type.getDeclaredFields()) {
            if (field.getName().equals(name)) {
                return field;
            }
        }
        for (Class<?> implemented : type.getInterfaces()) {
            Field field = find(implemented);
            if (field != null) {
                return field;
            }
        }
        return type.getSuperclass() == null ? null : find(type.getSuperclass());
    }
}
