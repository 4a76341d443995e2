package dev.offshoot.core.bytecode;

/**
 * An instruction. Every process counts in the original class bytes, so all agree.
 *
 * @param instruction its index among the method's real instructions: labels, frames and line numbers do not count
 */
public record Site(MethodRef method, int instruction) {}
