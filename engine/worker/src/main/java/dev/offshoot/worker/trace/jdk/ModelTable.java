package dev.offshoot.worker.trace.jdk;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Models by the internal name of a class and the name of a method. */
final class ModelTable {
    private final Map<String, Map<String, Model>> byOwner = new HashMap<>();

    /** The rows of one class. */
    static final class Rows {
        private final Map<String, Model> byName = new HashMap<>();

        /** One model for each of the method names, which are separated by spaces. */
        Rows add(String names, Model model) {
            for (String name : names.split(" ", -1)) {
                byName.put(name, model);
            }
            return this;
        }

        /** A model for the calls of a method that the one listed before turns down. */
        Rows overload(String name, Model model) {
            byName.merge(name, model, (earlier, later) -> call -> earlier.apply(call) || later.apply(call));
            return this;
        }
    }

    Rows of(Class<?> type) {
        return of(type.getName().replace('.', '/'));
    }

    Rows of(String owner) {
        Rows rows = new Rows();
        Map<String, Model> earlier = byOwner.put(owner, rows.byName);
        if (earlier != null) {
            rows.byName.putAll(earlier);
        }
        return rows;
    }

    @Nullable
    Model find(String owner, String name) {
        Map<String, Model> byName = byOwner.get(owner);
        return byName == null ? null : byName.get(name);
    }
}
