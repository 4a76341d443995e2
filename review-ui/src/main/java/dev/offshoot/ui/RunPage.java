package dev.offshoot.ui;

import java.util.List;

/**
 * A run.
 *
 * @param hold why it waits, and until when; empty unless a budget holds it back
 * @param reviewHref empty when it led to no pull request
 */
public record RunPage(
        RepoLink repo,
        Row heading,
        boolean unfinished,
        boolean failed,
        boolean repeatable,
        String hold,
        List<String> stages,
        String message,
        String reviewHref,
        String log,
        RunView view)
        implements Page {}
