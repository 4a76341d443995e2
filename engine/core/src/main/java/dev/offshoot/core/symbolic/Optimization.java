package dev.offshoot.core.symbolic;

import java.util.Locale;

/** A way to spare Z3 work. None changes whether constraints have a solution. */
enum Optimization {
    INDEPENDENCE,
    SIMPLIFICATION,
    CACHING,
    REWRITING;

    String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
