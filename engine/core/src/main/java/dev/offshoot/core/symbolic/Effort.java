package dev.offshoot.core.symbolic;

/**
 * What Z3 was put to.
 *
 * @param work in Z3's own units, which unlike time are the same in every run
 * @param checks how often it was asked for a solution
 */
record Effort(long work, long checks) {
    static final Effort NONE = new Effort(0, 0);

    Effort plus(Effort other) {
        return new Effort(work + other.work, checks + other.checks);
    }
}
