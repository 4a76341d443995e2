package dev.offshoot.model;

/**
 * A small fault, put into a changed line to see whether a test notices. It is dead if some {@link NewTest#kills()} names it.
 *
 * @param description what the fault is, such as {@code changed < to <=}; it may give an expected value away
 */
public record Mutant(String id, String path, int line, String method, String description) {}
