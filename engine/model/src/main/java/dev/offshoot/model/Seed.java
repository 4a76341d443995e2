package dev.offshoot.model;

/**
 * The existing test that a new one grew from.
 *
 * @param source its whole lines as they stand in the file, annotations included, joined by {@code \n}
 */
public record Seed(String path, String className, String name, int line, String source) {}
