package dev.offshoot.worker.trace.term;

/** How many more terms one run may build in full. Threads may race on it, as it need not be exact. */
public final class Budget {
    private int left;

    public Budget(int terms) {
        this.left = terms;
    }

    boolean spend() {
        if (left <= 0) {
            return false;
        }
        left--;
        return true;
    }

    public boolean isSpent() {
        return left <= 0;
    }
}
