package dev.offshoot.model;

/**
 * An import that a test needs and its file lacks.
 *
 * @param statement the whole line, such as {@code import java.util.List;}; a line end alone is a blank line
 * @param afterLine the line of the unpatched file that it follows; 0 is the top
 */
public record Import(String statement, int afterLine) {}
