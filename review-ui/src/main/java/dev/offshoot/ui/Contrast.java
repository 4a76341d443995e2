package dev.offshoot.ui;

/** What the code gives for an expression, beside a value that it does not. */
public record Contrast(String subject, String verb, String actual, String other) {}
