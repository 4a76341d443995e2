package dev.offshoot.ui;

/** One entry of a list. */
public record Row(String href, String title, String detail, Badge badge) {}
