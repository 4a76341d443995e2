package dev.offshoot.cli;

import dev.offshoot.core.problem.Progress;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/** Progress and problems go to standard error, the summary to standard output. */
final class Terminal implements Progress {
    private final PrintWriter out;
    private final PrintWriter err;
    private final LongSupplier nanoClock;
    private final long start;
    private final List<String> log = new CopyOnWriteArrayList<>();
    private volatile boolean muted;

    Terminal(PrintWriter out, PrintWriter err, LongSupplier nanoClock) {
        this.out = out;
        this.err = err;
        this.nanoClock = nanoClock;
        this.start = nanoClock.getAsLong();
    }

    PrintWriter out() {
        return out;
    }

    @Override
    public void stage(String title) {
        long seconds = TimeUnit.NANOSECONDS.toSeconds(nanoClock.getAsLong() - start);
        progress(String.format(Locale.ROOT, "%2d:%02d  %s", seconds / 60, seconds % 60, title));
    }

    @Override
    public void detail(String line) {
        progress("         " + line);
    }

    /** The stages and details so far. */
    List<String> log() {
        return List.copyOf(log);
    }

    private void progress(String line) {
        log.add(line);
        print(err, line);
    }

    void show(List<String> lines) {
        lines.forEach(line -> print(out, line));
    }

    void problem(String line) {
        print(err, "offshoot: " + line);
    }

    void fault(Throwable cause) {
        if (!muted) {
            cause.printStackTrace(err);
        }
        problem("This is a fault in Offshoot; please report it with the lines above: " + cause);
    }

    void mute() {
        muted = true;
    }

    /** Much of the text comes from the project, whose control characters must not steer the terminal. */
    private void print(PrintWriter stream, String line) {
        if (!muted) {
            stream.println(line.replaceAll("\\p{Cc}", " "));
        }
    }
}
