package dev.offshoot.core.symbolic;

import dev.offshoot.core.bytecode.Site;
import org.jspecify.annotations.Nullable;

/**
 * A branch on a term or, with no site, a condition that the tracer assumed.
 *
 * @param index its place on the path
 * @param selector the node that was switched on; for a jump, 1 if it was taken and else 0
 */
record Step(int index, @Nullable Site site, int selector) {}
