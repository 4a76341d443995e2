package dev.offshoot.ui;

import java.util.List;

/** A run; {@code reviewHref} is empty when it led to no pull request. */
public record RunPage(
        RepoLink repo,
        Row heading,
        boolean unfinished,
        boolean failed,
        List<String> stages,
        String message,
        String reviewHref,
        List<Goal> covered,
        List<Goal> left,
        List<String> notes)
        implements Page {

    public record Goal(String place, String method, String description, String reason) {}
}
