package dev.offshoot.ui;

/** Who is looking; the name is empty before a login. */
public record Visitor(String name, boolean operator, String csrfToken) {}
