package dev.offshoot.ui;

/** A number that stands out, and what it counts. */
public record Figure(String value, String label) {}
