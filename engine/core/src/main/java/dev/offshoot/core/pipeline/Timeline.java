package dev.offshoot.core.pipeline;

import dev.offshoot.model.Moment;
import java.util.ArrayList;
import java.util.List;

/** When the search reached how many goals, over all modules. */
final class Timeline {
    private final long start = System.nanoTime();
    private final List<Moment> moments = new ArrayList<>(List.of(new Moment(0, 0)));

    /** Notes that so many more are reached now. */
    void add(int goals) {
        moments.add(new Moment(
                (System.nanoTime() - start) / 1_000_000,
                moments.get(moments.size() - 1).reached() + goals));
    }

    /** From the start until now. */
    List<Moment> finish() {
        add(0);
        return List.copyOf(moments);
    }
}
