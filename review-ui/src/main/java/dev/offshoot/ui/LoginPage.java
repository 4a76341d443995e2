package dev.offshoot.ui;

public record LoginPage(String problem) implements Page {}
