package dev.offshoot.worker.trace.hook;

import dev.offshoot.worker.trace.state.BranchSite;

/** A branch, with the stretch of its method that it controls. */
public final class Fork {
    final BranchSite site;
    final int opcode;
    final int slot;
    final Region region;

    public Fork(BranchSite site, int opcode, int slot, Region region) {
        this.site = site;
        this.opcode = opcode;
        this.slot = slot;
        this.region = region;
    }
}
