package dev.offshoot.core.goal;

/**
 * A way out of an instruction of a {@link ProbedMethod}.
 *
 * @param number its place among the instruction's exits
 */
record Exit(int instruction, int number) {}
