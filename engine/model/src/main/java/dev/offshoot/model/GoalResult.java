package dev.offshoot.model;

import org.jspecify.annotations.Nullable;

/**
 * A branch or line of changed code that the existing tests miss, and what became of it.
 *
 * @param path the source file, relative to the repository, with forward slashes
 * @param method the enclosing method as a person writes it, such as {@code Cart.total(int)}
 * @param description which branch of the line this is, in words
 * @param miss why no new test reaches it; null when one does
 */
public record GoalResult(
        String id,
        Kind kind,
        String path,
        int line,
        String method,
        String description,
        @Nullable Miss miss) {

    public enum Kind {
        BRANCH,
        LINE
    }

    public boolean covered() {
        return miss == null;
    }
}
