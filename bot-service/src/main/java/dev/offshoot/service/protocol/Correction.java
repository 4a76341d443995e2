package dev.offshoot.service.protocol;

/** A value that a reviewer gave, and that the code does not. */
public record Correction(Question question, String typed) {}
