package dev.offshoot.worker.explore;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A search algorithm. The test framework drives the loop, so a search is asked for values and told how they did. */
public interface Search {
    /** Values to try next, or null when nothing is worth trying. */
    @Nullable
    List<Object> propose();

    /** The result of the values last proposed. */
    void learn(Result result);
}
