package dev.offshoot.ui;

import java.util.List;

/** A run; {@code reviewHref} is empty when it led to no pull request, and {@code mutants} when there were none. */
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
        String mutants,
        List<Bug> bugs,
        List<String> notes)
        implements Page {

    public record Goal(String place, String method, String description, String reason) {}

    public record Bug(String place, String exception, String testClass, List<Line> reproducer) {}
}
