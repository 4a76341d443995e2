package dev.offshoot.core.symbolic;

import java.util.Set;

/** Answers for a set of constraints. Their handles are addresses, so only the order of insertion may be iterated. */
interface Decider {
    Answer decide(Set<Long> constraints);
}
