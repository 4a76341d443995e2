package dev.offshoot.core.goal;

import dev.offshoot.core.bytecode.Edge;
import dev.offshoot.core.bytecode.MethodRef;
import dev.offshoot.model.GoalResult;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A branch or a line that JaCoCo counts, or a mutant of a line. A run covers a mutant when the mutant would have done
 * otherwise there; whether a test can tell is another matter.
 *
 * @param index its place in {@link Goals#all()}, and so in a worker's distances and in every set of goals
 * @param id the same in every run on the same commit
 * @param path the source file, relative to the repository
 * @param approach what must happen for it to be covered, nearest first
 * @param trivial whether its method only reads or writes a field
 */
public record Goal(
        int index,
        String id,
        GoalResult.Kind kind,
        String path,
        int line,
        MethodRef method,
        String description,
        List<Level> approach,
        boolean trivial,
        @Nullable Mutation mutation) {

    public boolean isMutant() {
        return mutation != null;
    }

    /** Only for a goal that is a mutant. */
    public Mutation mutant() {
        return Objects.requireNonNull(mutation);
    }

    /** Whether it lies in a static initialiser, which runs once in a JVM and so cannot be searched. */
    public boolean inStaticInitialiser() {
        return method.name().equals("<clinit>");
    }

    Goal withIndex(int newIndex) {
        return new Goal(newIndex, id, kind, path, line, method, description, approach, trivial, mutation);
    }

    /**
     * One step on the way to a goal: any of these edges is taken, or any of these methods is entered. A branch's first
     * level is its own edge; then come the edges that control it, its method's entry, and the same for its callers.
     */
    public record Level(List<Edge> edges, List<MethodRef> entries) {}
}
