package dev.offshoot.ui;

public record Link(String text, String href) {}
