package dev.offshoot.core.template;

import java.util.Set;

/** What became of a template. */
sealed interface Compiled {

    record Method(String shellClass, String name) implements Compiled {}

    /**
     * It does not compile.
     *
     * @param statements those at fault; none when the fault is not in the template itself
     */
    record Refused(Set<Integer> statements) implements Compiled {
        static final Refused WHOLE = new Refused(Set.of());
    }
}
