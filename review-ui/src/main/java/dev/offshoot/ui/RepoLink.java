package dev.offshoot.ui;

/** The repository that a page belongs to. */
public record RepoLink(String name, String href, boolean showsSettings) {}
