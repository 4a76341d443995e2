package dev.offshoot.worker.trace.state;

import dev.offshoot.worker.trace.term.Budget;

/** Everything that is remembered about one run, on all of its threads. */
public final class Recording {
    private static final int TERM_LIMIT = 300_000;

    public final Budget budget = new Budget(TERM_LIMIT);
    public final Heap heap = new Heap();
    public final Path path;

    /** False between runs: no hole is followed then, and nothing is kept. */
    public final boolean open;

    public Recording(boolean open) {
        this.open = open;
        this.path = new Path(open);
    }

    public byte[] toBytes() {
        return TraceWriter.write(path, budget.isSpent());
    }
}
