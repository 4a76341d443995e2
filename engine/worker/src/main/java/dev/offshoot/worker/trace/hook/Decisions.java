package dev.offshoot.worker.trace.hook;

import dev.offshoot.worker.trace.term.Term;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The latest branches on terms in one frame. The compiler turns {@code c == 'a' || c == 'b'} into jumps to a constant,
 * so without them every such boolean would seem to read no hole.
 */
final class Decisions {
    private static final int KEPT = 16;

    private final Term[] selectors = new Term[KEPT];
    private final Region[] regions = new Region[KEPT];
    private int next;
    private int size;

    void add(Term selector, Region region) {
        selectors[next] = selector;
        regions[next] = region;
        next = (next + 1) % KEPT;
        size = Math.min(size + 1, KEPT);
    }

    /** A term for a constant that the branches with such regions chose. */
    @Nullable
    Term of(Predicate<Region> matters) {
        Term chain = null;
        for (int age = size; age > 0; age--) {
            int index = (next - age + KEPT) % KEPT;
            if (matters.test(regions[index])) {
                chain = selectors[index].decided(chain);
            }
        }
        return chain;
    }
}
