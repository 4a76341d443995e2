package dev.offshoot.core.instrument;

/** How much a method is instrumented. One that outgrows the JVM's 64 KB limit steps down until it fits. */
enum Detail {
    UNTOUCHED,
    /** Fuel, and the mark that it was entered. */
    FUEL,
    /** Also its probes. */
    COVERAGE,
    /** Also the decisions that hold no probe but lie on an approach, and the mutants. */
    DISTANCES;

    boolean includes(Detail other) {
        return compareTo(other) >= 0;
    }

    Detail less() {
        return switch (this) {
            case DISTANCES -> COVERAGE;
            case COVERAGE -> FUEL;
            case FUEL, UNTOUCHED -> UNTOUCHED;
        };
    }
}
