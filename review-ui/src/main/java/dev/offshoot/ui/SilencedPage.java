package dev.offshoot.ui;

import java.util.List;

public record SilencedPage(RepoLink repo, List<Entry> entries) implements Page {
    /** The goals of one dropped test; {@code places} are the methods that they lie in. */
    public record Entry(long id, String test, String reason, String detail, List<String> places) {}
}
