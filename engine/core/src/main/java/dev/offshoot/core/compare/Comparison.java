package dev.offshoot.core.compare;

import dev.offshoot.core.verify.ValueRuns;
import dev.offshoot.worker.verify.hook.Asserted;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What two runs of a suite found.
 *
 * @param values how many assertions and endings were compared
 * @param broken the tests that get to their end on neither side
 * @param passedOver the test classes that need a container
 * @param unsteady those that also differ between two runs of the same side, and so are not listed
 */
public record Comparison(
        int values, List<String> broken, List<String> passedOver, int unsteady, List<Difference> differences) {
    public static final Comparison EMPTY = passingOver(List.of());

    private static final String MISSING = "not reached";

    /**
     * One value.
     *
     * @param test as {@code Class#method}
     * @param place the assertion's file and line
     */
    public record Difference(String test, String place, String before, String after) {}

    private record Key(String test, String place) {}

    /** Runs test classes of the second side on both. The classes that differ run again, to tell chance from change. */
    public static Comparison of(List<String> classes, ValueRuns before, ValueRuns after) throws IOException {
        Path watched = Files.createTempDirectory(after.scratch(), "tests");
        WatchedAssertions.copy(after.module().testClasses(), watched);
        Map<Key, List<String>> old = read(before.of(classes, watched));
        Map<Key, List<String>> fresh = read(after.of(classes, watched));

        Set<Key> keys = new LinkedHashSet<>(fresh.keySet());
        keys.addAll(old.keySet());
        List<Key> differing = keys.stream()
                .filter(key -> !Objects.equals(old.get(key), fresh.get(key)))
                .toList();
        List<String> again = classes.stream()
                .filter(name -> differing.stream()
                        .anyMatch(key -> key.test().replaceFirst("[$#].*", "").equals(name)))
                .toList();
        Map<Key, List<String>> oldAgain = read(before.of(again, watched));
        Map<Key, List<String>> freshAgain = read(after.of(again, watched));
        List<Key> steady = differing.stream()
                .filter(key -> Objects.equals(old.get(key), oldAgain.get(key))
                        && Objects.equals(fresh.get(key), freshAgain.get(key)))
                .toList();
        List<String> broken = keys.stream()
                .filter(key -> key.place().equals(Asserted.END)
                        && !differing.contains(key)
                        && !List.of(Asserted.RETURNS).equals(fresh.get(key)))
                .map(Key::test)
                .toList();
        return new Comparison(
                keys.size() - broken.size(),
                broken,
                List.of(),
                differing.size() - steady.size(),
                steady.stream()
                        .map(key -> new Difference(
                                key.test(),
                                key.place(),
                                unlike(old.get(key), fresh.get(key)),
                                unlike(fresh.get(key), old.get(key))))
                        .toList());
    }

    public static Comparison passingOver(List<String> classes) {
        return new Comparison(0, List.of(), classes, 0, List.of());
    }

    public Comparison and(Comparison other) {
        return new Comparison(
                values + other.values,
                Stream.concat(broken.stream(), other.broken.stream()).toList(),
                Stream.concat(passedOver.stream(), other.passedOver.stream()).toList(),
                unsteady + other.unsteady,
                Stream.concat(differences.stream(), other.differences.stream()).toList());
    }

    private static Map<Key, List<String>> read(List<String> entries) {
        Map<Key, List<String>> values = new LinkedHashMap<>();
        entries.stream()
                .map(entry -> List.of(entry.split(Asserted.SEPARATOR, -1)))
                .filter(parts -> parts.size() > 2)
                .forEach(parts -> values.put(new Key(parts.get(0), parts.get(1)), parts.subList(2, parts.size())));
        return values;
    }

    /** Of an assertion's arguments, those that the other side does not have in the same place. */
    private static String unlike(@Nullable List<String> own, @Nullable List<String> others) {
        if (own == null) {
            return MISSING;
        }
        String text = IntStream.range(0, own.size())
                .filter(i -> others == null || i >= others.size() || !own.get(i).equals(others.get(i)))
                .mapToObj(own::get)
                .collect(Collectors.joining(", "));
        return text.isEmpty() ? "holds" : text;
    }
}
