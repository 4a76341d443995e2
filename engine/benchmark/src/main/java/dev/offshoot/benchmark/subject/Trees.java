package dev.offshoot.benchmark.subject;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Comparator;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The files of a subject, by their path in a Maven project.
 *
 * @param common the build file and the tests, which do not change
 * @param before the product before the change
 * @param after the product after it
 * @param later what a second push changes
 */
public record Trees(
        Map<String, byte[]> common, Map<String, byte[]> before, Map<String, byte[]> after, Map<String, byte[]> later) {
    /** The sources whose paths match {@code later} stay old until a second push. */
    public static Trees of(Subject subject, String later, Releases releases) throws IOException {
        Map<String, byte[]> old = releases.tree(subject.library(), subject.from(), "main");
        Map<String, byte[]> after = releases.tree(subject.library(), subject.to(), "main");
        Map<String, byte[]> heldBack = only(after, path -> path.matches(later));
        after.putAll(only(old, path -> path.matches(later)));
        Map<String, byte[]> before = only(after, path -> !path.matches(subject.changed()));
        before.putAll(only(old, path -> path.matches(subject.changed())));
        Map<String, byte[]> common = testsOf(subject, subject.from(), releases);
        subject.broken().forEach(test -> BrokenTests.remove(test, common));
        common.put("pom.xml", subject.pom().getBytes(UTF_8));
        common.put(".gitignore", "target/\n".getBytes(UTF_8));
        return new Trees(common, before, after, heldBack);
    }

    public static Map<String, byte[]> testsOf(Subject subject, String version, Releases releases) throws IOException {
        return only(
                releases.tree(subject.library(), version, "test"),
                path -> !(path.endsWith(".java") && path.matches(subject.skipped())));
    }

    /** The same change in a project that holds its library and tests so many times, under other package names. */
    public Trees times(int copies) {
        String own = after.keySet().stream()
                .filter(path -> path.endsWith(".java"))
                .map(path -> path.replaceAll("^src/main/java/|/[^/]*$", ""))
                .min(Comparator.comparingInt(String::length))
                .orElseThrow();
        Map<String, byte[]> grown = new TreeMap<>(common);
        for (int copy = 1; copy < copies; copy++) {
            String other = "copy" + copy + "/" + own.replace('/', '_');
            Stream.concat(after.entrySet().stream(), common.entrySet().stream())
                    .filter(file -> file.getKey().contains(own + "/"))
                    .forEach(file -> grown.put(
                            file.getKey().replace(own, other),
                            new String(file.getValue(), ISO_8859_1)
                                    .replace(own, other)
                                    .replace(own.replace('/', '.'), other.replace('/', '.'))
                                    .getBytes(ISO_8859_1)));
        }
        return new Trees(grown, before, after, later);
    }

    private static Map<String, byte[]> only(Map<String, byte[]> files, Predicate<String> wanted) {
        Map<String, byte[]> some = new TreeMap<>(files);
        some.keySet().removeIf(wanted.negate());
        return some;
    }
}
