package dev.offshoot.core.symbolic;

import com.microsoft.z3.Native;
import com.microsoft.z3.enumerations.Z3_decl_kind;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.ToLongFunction;

/**
 * Values for Z3's unknowns. One that is left out is zero.
 *
 * @param values by the unknown's declaration
 */
record Solution(Map<Long, Long> values) implements Answer {
    static Solution in(Z3 z3, long model) {
        Map<Long, Long> values = new LinkedHashMap<>();
        for (int index = Native.modelGetNumConsts(z3.context, model) - 1; index >= 0; index--) {
            long unknown = Native.modelGetConstDecl(z3.context, model, index);
            values.put(unknown, Native.modelGetConstInterp(z3.context, model, unknown));
        }
        return new Solution(values);
    }

    /** Leaves out a variable whose formula is anything but a bit-vector unknown, extended or not. */
    static Solution assigning(Z3 z3, Map<Variable, Long> variables, ToLongFunction<Variable> valueOf) {
        Map<Long, Long> values = new LinkedHashMap<>();
        variables.forEach((variable, formula) -> {
            Shape shape = z3.shapeOf(formula);
            boolean extended =
                    shape.operator() == Z3_decl_kind.Z3_OP_SIGN_EXT || shape.operator() == Z3_decl_kind.Z3_OP_ZERO_EXT;
            long unknown = extended ? shape.operand(0) : formula;
            if (z3.shapeOf(unknown).isUnknown() && z3.shapeOf(unknown).bits() > 0) {
                values.put(z3.declarationOf(unknown), z3.numberLike(unknown, valueOf.applyAsLong(variable)));
            }
        });
        return new Solution(values);
    }

    Solution with(Solution change) {
        Map<Long, Long> changed = new LinkedHashMap<>(values);
        changed.putAll(change.values);
        return new Solution(changed);
    }

    Solution restrictedTo(Collection<Long> unknowns) {
        Map<Long, Long> kept = new LinkedHashMap<>();
        unknowns.stream().filter(values::containsKey).forEach(unknown -> kept.put(unknown, values.get(unknown)));
        return new Solution(kept);
    }

    /** By evaluation, without a search. */
    boolean satisfies(Z3 z3, Collection<Long> constraints) {
        long model = newModel(z3);
        try {
            Native.LongPtr result = new Native.LongPtr();
            return constraints.stream()
                    .allMatch(constraint -> Native.modelEval(z3.context, model, constraint, true, result)
                            && result.value == z3.truth(true));
        } finally {
            Native.modelDecRef(z3.context, model);
        }
    }

    /** The caller owns its one reference. */
    long newModel(Z3 z3) {
        long model = Native.mkModel(z3.context);
        Native.modelIncRef(z3.context, model);
        values.forEach((unknown, value) -> Native.addConstInterp(z3.context, model, unknown, value));
        return model;
    }
}
