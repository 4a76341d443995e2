package dev.offshoot.worker;

import org.jspecify.annotations.Nullable;

/** What shells and templates call to tell the worker how a candidate is getting on. */
public final class Template {
    /** The run in progress. */
    public interface Listener {
        void run(Object shell);

        void at(int statement);

        void observe(@Nullable Object result);
    }

    private static volatile @Nullable Listener listener;

    private Template() {}

    /** Sends the calls that follow to {@code run}; with null they do nothing. */
    public static void reportTo(@Nullable Listener run) {
        listener = run;
    }

    /** Calls the current candidate's template on {@code shell}, and records what it throws instead of throwing it. */
    public static void run(Object shell) {
        Listener run = listener;
        if (run != null) {
            run.run(shell);
        }
    }

    /** Marks the start of a statement. */
    public static void at(int statement) {
        Listener run = listener;
        if (run != null) {
            run.at(statement);
        }
    }

    /** Records the result that a test would assert on. */
    public static void observe(@Nullable Object result) {
        Listener run = listener;
        if (run != null) {
            run.observe(result);
        }
    }
}
