package dev.offshoot.core.symbolic;

import java.util.Locale;
import java.util.Set;

/** The strategies of Zhang et al. (2017): simplification for a large class, and caching for a small one. */
enum Hybrid {
    LOC_SIC(Metric.LINES, true),
    CC_SIC(Metric.COMPLEXITY, true),
    LOC_SNONC(Metric.LINES, false),
    CC_SNONC(Metric.COMPLEXITY, false);

    private enum Metric {
        LINES(100, 800),
        COMPLEXITY(20, 150);

        final int greatestSmall;
        final int greatestMedium;

        Metric(int greatestSmall, int greatestMedium) {
            this.greatestSmall = greatestSmall;
            this.greatestMedium = greatestMedium;
        }
    }

    private final Metric metric;
    private final boolean independenceForMedium;

    Hybrid(Metric metric, boolean independenceForMedium) {
        this.metric = metric;
        this.independenceForMedium = independenceForMedium;
    }

    Set<Optimization> chooseFor(ClassSize size) {
        int measure = metric == Metric.LINES ? size.lines() : size.complexity();
        if (measure <= metric.greatestSmall) {
            return Set.of(Optimization.CACHING);
        }
        if (measure > metric.greatestMedium) {
            return Set.of(Optimization.SIMPLIFICATION);
        }
        return independenceForMedium ? Set.of(Optimization.INDEPENDENCE) : Set.of();
    }

    String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
