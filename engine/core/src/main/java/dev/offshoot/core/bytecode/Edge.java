package dev.offshoot.core.bytecode;

/**
 * One way out of a conditional jump or a switch.
 *
 * @param target the index of the instruction that it leads to, counted as in {@link Site}
 */
public record Edge(Site site, int target) {}
