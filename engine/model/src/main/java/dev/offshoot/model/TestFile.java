package dev.offshoot.model;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A test source that the patch adds lines to.
 *
 * @param path relative to the repository, with forward slashes
 * @param charset the name of the file's encoding
 * @param skeleton for a file that the patch creates, its text with no test in it; null for an existing file
 */
public record TestFile(
        String path, String charset, @Nullable String skeleton) {

    private static final Pattern ONLY_NAMES_A_PACKAGE =
            Pattern.compile("(?:\\s++|//[^\\n\\r\\\\]*+|/\\*(?:[^*\\\\]++|\\*(?!/))*+\\*/)*+package [\\w.]++;\\s*+");

    /** Whether a patch of these tests has this file: one goes into it, or it is the new {@code package-info.java} beside one. */
    public boolean isNeededBy(List<NewTest> tests) {
        return tests.stream()
                .anyMatch(test -> test.path().equals(path)
                        || (path.equals(packageInfoBeside(test.path()))
                                && skeleton != null
                                && ONLY_NAMES_A_PACKAGE.matcher(skeleton).matches()));
    }

    public static String packageInfoBeside(String source) {
        return source.substring(0, source.lastIndexOf('/') + 1) + "package-info.java";
    }
}
