package dev.offshoot.worker.trace.state;

import java.util.Arrays;

/** A conditional jump or a switch. A jump is a switch on its condition, with the one key 1. */
public final class BranchSite {
    final String owner;
    final String method;
    final String descriptor;
    final int instruction;

    private final int[] keys;
    private final int[] targets;
    private final int otherwise;

    /** Instructions are counted in the original bytes; the keys ascend, and each has a target. */
    public BranchSite(
            String owner, String method, String descriptor, int instruction, int[] keys, int[] targets, int otherwise) {
        this.owner = owner;
        this.method = method;
        this.descriptor = descriptor;
        this.instruction = instruction;
        this.keys = keys;
        this.targets = targets;
        this.otherwise = otherwise;
    }

    int targetFor(int selector) {
        int found = Arrays.binarySearch(keys, selector);
        return found < 0 ? otherwise : targets[found];
    }
}
