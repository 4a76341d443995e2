package dev.offshoot.worker.trace.hook;

/** What a method's frame looks like. */
public final class TracedMethod {
    final String owner;
    final String signature;
    final int[] parameterSlots;
    final int slotCount;

    /** The parameters' slots include the receiver's. */
    public TracedMethod(String owner, String signature, int[] parameterSlots, int slotCount) {
        this.owner = owner;
        this.signature = signature.intern();
        this.parameterSlots = parameterSlots;
        this.slotCount = slotCount;
    }
}
