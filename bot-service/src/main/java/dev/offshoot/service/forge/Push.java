package dev.offshoot.service.forge;

import org.jspecify.annotations.Nullable;

/**
 * The event that a branch has moved. Hearing one twice does no harm.
 *
 * @param commit its new tip; null if it was deleted
 */
public record Push(
        String forge,
        String repository,
        String branch,
        @Nullable String commit) {}
