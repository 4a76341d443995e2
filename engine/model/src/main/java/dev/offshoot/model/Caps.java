package dev.offshoot.model;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The most that one patch may hold.
 *
 * @param lines added ones, with imports, blank lines and all of a new file
 * @param values those that a reviewer must confirm
 */
public record Caps(int tests, int lines, int values) {
    public static final Caps NONE = new Caps(Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MAX_VALUE);

    /** The cap that these tests are over, such as {@code 5 tests}; empty if they fit. */
    public Optional<String> exceededBy(List<NewTest> chosen, Collection<TestFile> files) {
        if (chosen.size() > tests) {
            return Optional.of(tests + (tests == 1 ? " test" : " tests"));
        }
        if (valuesIn(chosen) > values) {
            return Optional.of(values + (values == 1 ? " value" : " values"));
        }
        return lines < NONE.lines && linesIn(chosen, files) > lines ? Optional.of(lines + " lines") : Optional.empty();
    }

    public static int valuesIn(List<NewTest> chosen) {
        return chosen.stream().mapToInt(test -> test.values().size()).sum();
    }

    /** As {@link Patch#addedLines()} counts, with no need for the files' text. */
    public static int linesIn(List<NewTest> chosen, Collection<TestFile> files) {
        long imports = chosen.stream()
                .flatMap(test -> Variant.AS_FOUND.imports(test).stream()
                        .map(needed -> Map.entry(test.path(), needed.statement())))
                .distinct()
                .mapToLong(needed -> needed.getValue().lines().count())
                .sum();
        long skeletons = files.stream()
                .filter(file -> file.isNeededBy(chosen))
                .flatMap(file -> Stream.ofNullable(file.skeleton()))
                .flatMap(String::lines)
                .count();
        return (int)
                (imports + skeletons + chosen.stream().mapToLong(Caps::linesOf).sum());
    }

    private static long linesOf(NewTest test) {
        return switch (test.form()) {
            case UPDATE -> test.differingLines().size();
            case METHOD -> test.source().lines().count() + 1;
            case ROW, CSV_ROW -> test.source().lines().count();
        };
    }
}
