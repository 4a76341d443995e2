package dev.offshoot.worker.probe;

/**
 * A hooked jump or switch. A jump's exit 0 falls through and its exit 1 jumps; a switch's exit 0 is its default.
 *
 * <p>The hook works out which exit is about to be taken and fires that exit's probe, so instrumentation never has to
 * change control flow or stack map frames.
 */
public final class Decision {
    /** In place of a step or a probe, for an exit that has none. */
    public static final int NONE = -1;

    /** When a jump is taken. The first six are in the order of the JVM's opcodes. */
    public enum Test {
        EQ,
        NE,
        LT,
        GE,
        GT,
        LE,
        SWITCH
    }

    /** What is really compared, seen through the instruction or call that feeds the jump. */
    public enum Operands {
        INT,
        CHAR,
        LONG,
        FLOAT,
        DOUBLE,
        /** Nothing is nearer than anything else: references, booleans, enum constants, types. */
        OPAQUE,
        EQUALS,
        EQUALS_IGNORE_CASE,
        STARTS_WITH,
        ENDS_WITH,
        CONTAINS,
        /** Two objects, by {@code compareTo}. */
        ORDER,
        /** A collection or a map, and what is looked for in it. */
        MEMBER,
        /** Whether a collection or a map is empty. */
        EMPTY
    }

    final Test test;
    final Operands operands;
    final int[] steps;
    final int[] probes;
    final int[] keys;
    final int[] exitByKey;
    final String[] strings;
    final int[] exitByString;

    /**
     * Takes the arrays over, without copying them.
     *
     * @param steps by exit, the step whose distance it measures
     * @param probes by exit, the probe that it fires
     * @param keys a switch's keys, ascending
     * @param strings a string switch's labels
     */
    public Decision(
            Test test,
            Operands operands,
            int[] steps,
            int[] probes,
            int[] keys,
            int[] exitByKey,
            String[] strings,
            int[] exitByString) {
        this.test = test;
        this.operands = operands;
        this.steps = steps;
        this.probes = probes;
        this.keys = keys;
        this.exitByKey = exitByKey;
        this.strings = strings;
        this.exitByString = exitByString;
    }
}
