package dev.offshoot.model;

import org.jspecify.annotations.Nullable;

/**
 * A test source that the patch adds lines to.
 *
 * @param path relative to the repository, with forward slashes
 * @param charset the name of the file's encoding
 * @param skeleton for a file that the patch creates, its text with no test in it; null for an existing file
 */
public record TestFile(
        String path, String charset, @Nullable String skeleton) {}
