package dev.offshoot.core.tool;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a build made of edited sources. Tests are named {@code Class#method}; a failure outside any test has no method.
 *
 * @param broken why the build failed, in one line; null when it did not. A failing test does not break it.
 * @param complaints what a broken build said about the edited sources, warnings too
 * @param passed the tests that ran and passed
 * @param failed the tests that failed, each with its message
 */
public record BuildResult(
        @Nullable String broken, List<Complaint> complaints, Set<String> passed, Map<String, String> failed) {

    /**
     * A compiler error or a breach of style.
     *
     * @param line 0 when it is about the whole file
     */
    public record Complaint(Path file, int line, String message) {}
}
