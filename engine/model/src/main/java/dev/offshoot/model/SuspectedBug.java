package dev.offshoot.model;

import org.jspecify.annotations.Nullable;

/**
 * An exception that nobody threw on purpose, on an input that looks reasonable. No test pins it.
 *
 * @param path the source file that it is thrown in
 * @param exception its class's binary name
 * @param testClass the test class whose fields and imports the reproducer may use
 * @param reproducer statements, joined by {@code \n}, of which the last throws
 */
public record SuspectedBug(
        String path, int line, String exception, @Nullable String message, String testClass, String reproducer) {}
