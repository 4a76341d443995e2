package dev.offshoot.core.change;

import static dev.offshoot.core.problem.OffshootException.usage;

import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.PatternSyntaxException;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Which sources get tests. A glob matches a source or a folder above it, from any folder of its path on; with a leading
 * slash, only from the top of the repository.
 */
public final class PathFilter implements Predicate<String> {
    public static final PathFilter ALL = new PathFilter(List.of(), List.of());

    private final List<String> includes;
    private final boolean hasGlobs;
    private final Predicate<Path> included;
    private final Predicate<Path> excluded;

    /** Refuses a malformed glob, so that the user need not wait for a build to hear of it. With no includes, all are in. */
    public PathFilter(List<String> includes, List<String> excludes) {
        this.includes = includes;
        hasGlobs = !includes.isEmpty() || !excludes.isEmpty();
        included = includes.isEmpty() ? path -> true : anyOf("--include", includes);
        excluded = anyOf("--exclude", excludes);
    }

    List<String> includes() {
        return includes;
    }

    /** Takes a path from the top of the repository. */
    @Override
    public boolean test(String source) {
        if (!hasGlobs) {
            return true;
        }
        Path path = Path.of(source);
        return included.test(path) && !excluded.test(path);
    }

    private static Predicate<Path> anyOf(String option, List<String> globs) {
        return globs.stream().map(glob -> matching(option, glob)).reduce(path -> false, Predicate::or);
    }

    private static Predicate<Path> matching(String option, String glob) {
        boolean anchored = glob.startsWith("/");
        String trimmed = glob.replaceAll("^(\\./|/|\\*\\*/)|/$", "");
        try {
            List<PathMatcher> matchers = Stream.of(trimmed, trimmed + "/**", trimmed.replace("/**/", "/"))
                    .map(form -> FileSystems.getDefault().getPathMatcher("glob:" + form))
                    .toList();
            return path -> IntStream.range(0, anchored ? 1 : path.getNameCount())
                    .mapToObj(from -> path.subpath(from, path.getNameCount()))
                    .anyMatch(end -> matchers.stream().anyMatch(matcher -> matcher.matches(end)));
        } catch (PatternSyntaxException e) {
            throw usage(option + " " + glob + " is not a glob (" + e.getDescription()
                    + "): give one such as '**/Parser*.java'.");
        }
    }
}
