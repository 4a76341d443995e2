package dev.offshoot.core.symbolic;

import dev.offshoot.core.bytecode.Edge;
import java.util.BitSet;

/**
 * Why a run missed a goal.
 *
 * @param missed the nearest edge on the goal's approach whose site ran but went another way
 * @param relevantHoles the holes that the site's condition read; empty if it read none
 */
public record MissedCondition(Edge missed, BitSet relevantHoles) {}
