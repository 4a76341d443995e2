package dev.offshoot.core.symbolic;

import com.microsoft.z3.Native;
import com.microsoft.z3.enumerations.Z3_decl_kind;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.stream.IntStream;

/**
 * Keeps the conditions on floats from a {@link Query}'s solver, which takes only bit-vectors. One becomes a circuit
 * when a solution of the rest breaks it, and not before, since a circuit may cost all the work that a query has.
 */
final class FloatCircuits {
    static {
        // Else what the theory leaves open becomes an unknown function. The tactic takes no parameter for this.
        Native.globalParamSet("rewriter.hi_fp_unspecified", "true");
    }

    private final Z3 z3;
    private final long context;
    private final Set<Long> heldBack = new LinkedHashSet<>();

    FloatCircuits(Z3 z3) {
        this.z3 = z3;
        this.context = z3.context;
    }

    /** Holds back the parts of a conjunction that have floats, and gives the rest. */
    long withoutFloats(long formula) {
        if (!hasFloats(formula)) {
            return formula;
        }
        if (Native.getDeclKind(context, Native.getAppDecl(context, formula)) != Z3_decl_kind.Z3_OP_AND.toInt()) {
            heldBack.add(formula);
            return z3.truth(true);
        }
        return z3.and(IntStream.range(0, Native.getAppNumArgs(context, formula))
                .mapToObj(place -> withoutFloats(Native.getAppArg(context, formula, place)))
                .toList());
    }

    /** The circuit of the first condition held back that a model breaks, which is then held back no more. */
    Optional<Long> brokenBy(long model) {
        if (heldBack.isEmpty()) {
            return Optional.empty();
        }
        Solution solution = Solution.in(z3, model);
        Optional<Long> broken = heldBack.stream()
                .filter(condition -> !solution.satisfies(z3, List.of(condition)))
                .findFirst();
        broken.ifPresent(heldBack::remove);
        return broken.map(condition -> asGoal(condition, this::circuitOf));
    }

    private boolean hasFloats(long formula) {
        return asGoal(formula, goal -> {
            long probe = Native.mkProbe(context, "is-qfbv");
            Native.probeIncRef(context, probe);
            boolean onlyBitVectors = Native.probeApply(context, probe, goal) != 0;
            Native.probeDecRef(context, probe);
            return !onlyBitVectors;
        });
    }

    private long circuitOf(long goal) {
        long tactic = Native.mkTactic(context, "fpa2bv");
        Native.tacticIncRef(context, tactic);
        long result = Native.tacticApply(context, tactic, goal);
        Native.applyResultIncRef(context, result);
        long rewritten = Native.applyResultGetSubgoal(context, result, 0);
        Native.goalIncRef(context, rewritten);
        List<Long> parts = new ArrayList<>();
        for (int index = 0; index < Native.goalSize(context, rewritten); index++) {
            parts.add(Native.goalFormula(context, rewritten, index));
        }
        Native.goalDecRef(context, rewritten);
        Native.applyResultDecRef(context, result);
        Native.tacticDecRef(context, tactic);
        return z3.and(parts);
    }

    private <T> T asGoal(long formula, LongFunction<T> use) {
        long goal = Native.mkGoal(context, false, false, false);
        Native.goalIncRef(context, goal);
        try {
            Native.goalAssert(context, goal, formula);
            return use.apply(goal);
        } finally {
            Native.goalDecRef(context, goal);
        }
    }
}
