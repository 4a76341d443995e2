package dev.offshoot.core.problem;

import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Keeps a fault in one seed, edit or test from costing the whole run. The step is skipped, and the report says so, so
 * that it can be mended.
 */
public final class Faults {
    private static final int MOST_NOTED = 3;

    private final Set<String> notes = Collections.synchronizedSet(new LinkedHashSet<>());

    /** Gives the fallback if the step fails; {@code what} names it, as in "an edit". */
    public <T> T attempt(String what, Supplier<T> step, T fallback) {
        try {
            return step.get();
        } catch (OffshootException | UncheckedIOException e) {
            throw e;
        } catch (RuntimeException | StackOverflowError | AssertionError e) {
            StackTraceElement[] stack = e.getStackTrace();
            String where = Arrays.stream(stack)
                    .filter(frame -> frame.getClassName().startsWith("dev.offshoot."))
                    .findFirst()
                    .map(frame -> " in " + frame.getFileName() + ":" + frame.getLineNumber())
                    .orElse("");
            notes.add("A fault in Offshoot made it skip " + what + "; please report it: "
                    + e.getClass().getSimpleName() + where + ".");
            return fallback;
        }
    }

    /** The same, for a step that the run can do without: there a file or a tool that fails is no reason to stop. */
    public <T> T optional(String what, Supplier<T> step, T fallback) {
        try {
            return attempt(what, step, fallback);
        } catch (OffshootException | UncheckedIOException e) {
            notes.add("Offshoot had to skip " + what + ": "
                    + String.valueOf(e.getMessage()).replaceAll("\\s+", " "));
            return fallback;
        }
    }

    public List<String> notes() {
        return List.copyOf(notes).stream().limit(MOST_NOTED).toList();
    }

    public void attempt(String what, Runnable step) {
        attempt(
                what,
                () -> {
                    step.run();
                    return true;
                },
                false);
    }
}
