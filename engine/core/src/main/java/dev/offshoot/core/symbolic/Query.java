package dev.offshoot.core.symbolic;

import com.microsoft.z3.Native;
import dev.offshoot.core.problem.Deadline;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A formula that is narrowed step by step. After a demand that was met, it always holds a solution of all that it has accepted. */
final class Query implements AutoCloseable {
    /** In Z3's own units of work, which unlike time are the same in every run. */
    private static final int WORK_LIMIT_A_CHECK = 600_000;

    private static final long WORK_LIMIT = 900_000;
    private static final long TIME_LIMIT_MILLIS = 2_000;

    /** After this many cores, wishes are given up a whole core at a time. */
    private static final int CAREFUL_ROUNDS = 48;

    private static final int SATISFIABLE = 1;
    private static final int UNKNOWN = 0;

    private final Z3 z3;
    private final long context;
    private final Deadline deadline;
    private final long solver;
    private final long workAtStart;
    private final FloatCircuits floats;
    private final List<Long> accepted = new ArrayList<>();

    /** The condition that each proposition stands for. */
    private final Map<Long, Long> meanings = new HashMap<>();

    private long model;
    private int propositions;
    private int checks;
    private boolean gaveUp;

    Query(Z3 z3, Deadline deadline) {
        this.z3 = z3;
        this.context = z3.context;
        this.deadline = deadline;
        this.floats = new FloatCircuits(z3);
        this.solver = Native.mkSolverForLogic(context, Native.mkStringSymbol(context, "QF_FD"));
        Native.solverIncRef(context, solver);
        long parameters = Native.mkParams(context);
        Native.paramsIncRef(context, parameters);
        int millis = (int)
                Math.max(1, Math.min(TIME_LIMIT_MILLIS, deadline.remaining().toMillis()));
        Native.paramsSetUint(context, parameters, Native.mkStringSymbol(context, "timeout"), millis);
        Native.paramsSetUint(context, parameters, Native.mkStringSymbol(context, "rlimit"), WORK_LIMIT_A_CHECK);
        Native.solverSetParams(context, solver, parameters);
        Native.paramsDecRef(context, parameters);
        this.workAtStart = contextWork();
    }

    /** Adds a formula, and tells whether there is still a solution. If not, the query is of no further use. */
    boolean demand(long formula) {
        require(formula);
        return holds(List.of());
    }

    /** Whether a limit was reached. The solution stays right, but is improved no further. */
    boolean gaveUp() {
        return gaveUp;
    }

    /** The value of a formula of 32 or 64 bits in the present solution. */
    long valueOf(long number, int bits) {
        Native.LongPtr result = new Native.LongPtr();
        Native.modelEval(context, model, number, true, result);
        Native.getNumeralUint64(context, result.value, result);
        return bits == Long.SIZE ? result.value : (int) result.value;
    }

    /** Whether the solution stays one if some unknowns are given other values. It costs no search. */
    boolean tolerates(Solution change) {
        return Solution.in(z3, model).with(change).satisfies(z3, accepted);
    }

    /** Makes a change that the solution tolerates. */
    void make(Solution change) {
        adopt(Solution.in(z3, model).with(change).newModel(z3));
    }

    /** Whether a condition can hold too. If so the solution now meets it, though a later one need not. */
    boolean allows(long condition) {
        return holds(List.of(propositionFor(condition)));
    }

    /** Accepts a condition if it can hold too. */
    boolean accept(long condition) {
        boolean allowed = allows(condition);
        if (allowed) {
            require(condition);
        }
        return allowed;
    }

    /** Accepts a condition that the present solution meets. */
    void require(long condition) {
        accepted.add(meanings.getOrDefault(condition, condition));
        Native.solverAssert(context, solver, floats.withoutFloats(condition));
    }

    /** Accepts wishes until no other can be added. Of those that conflict, the one listed first is given up. */
    void keepMostOf(List<Long> wishes) {
        Map<Long, Long> byProposition = new LinkedHashMap<>();
        for (long wish : new LinkedHashSet<>(wishes)) {
            byProposition.put(propositionFor(wish), wish);
        }
        Set<Long> kept = new LinkedHashSet<>(byProposition.keySet());
        List<Long> doubtful = new ArrayList<>();
        for (int round = 0; !kept.isEmpty() && !holds(kept); round++) {
            Set<Long> core = gaveUp ? Set.of() : core();
            List<Long> conflict = kept.stream().filter(core::contains).toList();
            if (conflict.isEmpty()) {
                return;
            }
            if (round >= CAREFUL_ROUNDS) {
                conflict.forEach(kept::remove);
                continue;
            }
            kept.remove(conflict.get(0));
            if (conflict.size() > 1) {
                doubtful.add(0, conflict.get(0));
            }
        }
        kept.forEach(this::require);
        // A wish that was given up may have conflicted only with others that were given up later.
        for (long proposition : doubtful) {
            if (holds(List.of(proposition))) {
                require(proposition);
            }
        }
    }

    private long propositionFor(long condition) {
        long proposition = z3.proposition(propositions++);
        meanings.put(proposition, condition);
        Native.solverAssert(context, solver, floats.withoutFloats(z3.apply(Native::mkImplies, proposition, condition)));
        return proposition;
    }

    private boolean holds(Collection<Long> assumptions) {
        gaveUp = gaveUp || deadline.expired() || isOverworked();
        if (gaveUp) {
            return false;
        }
        int answer = Native.solverCheckAssumptions(context, solver, assumptions.size(), Z3.handles(assumptions));
        gaveUp = answer == UNKNOWN;
        if (answer != SATISFIABLE) {
            return false;
        }
        long found = Native.solverGetModel(context, solver);
        Native.modelIncRef(context, found);
        Optional<Long> circuit = floats.brokenBy(found);
        if (circuit.isPresent()) {
            Native.modelDecRef(context, found);
            Native.solverAssert(context, solver, circuit.get());
            return holds(assumptions);
        }
        adopt(found);
        return true;
    }

    /** Looks at the count only now and then, as reading it costs about as much as an easy check. */
    private boolean isOverworked() {
        return ++checks % 4 == 0 && work() > WORK_LIMIT;
    }

    /** What this query has cost so far, in Z3's units. */
    long work() {
        return contextWork() - workAtStart;
    }

    private long contextWork() {
        long work = 0;
        long statistics = Native.solverGetStatistics(context, solver);
        Native.statsIncRef(context, statistics);
        for (int index = Native.statsSize(context, statistics) - 1; index >= 0; index--) {
            if (Native.statsGetKey(context, statistics, index).equals("rlimit count")) {
                work = Native.statsIsUint(context, statistics, index)
                        ? Integer.toUnsignedLong(Native.statsGetUintValue(context, statistics, index))
                        : (long) Native.statsGetDoubleValue(context, statistics, index);
            }
        }
        Native.statsDecRef(context, statistics);
        return work;
    }

    private Set<Long> core() {
        long vector = Native.solverGetUnsatCore(context, solver);
        Native.astVectorIncRef(context, vector);
        Set<Long> core = new HashSet<>();
        for (int index = Native.astVectorSize(context, vector) - 1; index >= 0; index--) {
            core.add(Native.astVectorGet(context, vector, index));
        }
        Native.astVectorDecRef(context, vector);
        return core;
    }

    long model() {
        return model;
    }

    /** Takes over the reference to a model that meets all that was required. */
    void adopt(long solution) {
        releaseModel();
        model = solution;
    }

    int checks() {
        return checks;
    }

    private void releaseModel() {
        if (model != 0) {
            Native.modelDecRef(context, model);
        }
    }

    @Override
    public void close() {
        releaseModel();
        Native.solverDecRef(context, solver);
    }
}
