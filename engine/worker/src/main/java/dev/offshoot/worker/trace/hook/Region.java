package dev.offshoot.worker.trace.hook;

/** The instructions between a branch and the place where its ways meet again. */
public final class Region {
    private final int branch;
    private final int end;

    /** Whether the method may return from within. */
    final boolean returns;

    /** The locals that are set to a constant within. */
    final int[] flags;

    public Region(int branch, int end, boolean returns, int[] flags) {
        this.branch = branch;
        this.end = end;
        this.returns = returns;
        this.flags = flags;
    }

    public boolean holds(int instruction) {
        return branch < instruction && instruction < end;
    }
}
