package dev.offshoot.core.execution;

import dev.offshoot.model.Framework;
import dev.offshoot.worker.probe.Mutants;
import java.util.List;

/**
 * A template and its hole values.
 *
 * @param shellClass the binary name of the shell that holds the template
 * @param method the template's name
 * @param values one a hole: a boxed primitive, a string or an {@link dev.offshoot.worker.EnumValue}
 * @param statements how many the template has at most
 */
public record Candidate(
        String shellClass, Framework framework, String method, List<Object> values, int statements, int mutant) {
    public Candidate {
        values = List.copyOf(values);
    }

    public Candidate(String shellClass, Framework framework, String method, List<Object> values) {
        this(shellClass, framework, method, values, Integer.MAX_VALUE);
    }

    public Candidate(String shellClass, Framework framework, String method, List<Object> values, int statements) {
        this(shellClass, framework, method, values, statements, Mutants.NONE);
    }

    /** The same, run against the mutant with this goal index. */
    public Candidate against(int goal) {
        return new Candidate(shellClass, framework, method, values, statements, goal);
    }

    public Candidate withValues(List<Object> newValues) {
        return new Candidate(shellClass, framework, method, newValues, statements, mutant);
    }
}
