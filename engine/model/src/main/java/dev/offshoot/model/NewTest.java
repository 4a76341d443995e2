package dev.offshoot.model;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One test that the patch adds, or whose expected values it updates.
 *
 * @param path the {@link TestFile} that it goes into
 * @param className the binary name of the class that holds it
 * @param afterLine the line of the unpatched file that it follows; a method does so after one blank line
 * @param source its whole lines, indented, with the true values, joined by {@code \n}
 * @param seed the test it was cloned from; null when it was written from nothing
 * @param edits how it differs from the seed, in words that do not give an expected value away
 * @param goals the ids of the goals that it covers; empty for a test that only kills mutants
 * @param kills the ids of the {@link Mutant}s that make it fail
 * @param trail the lines that it runs, by path, in the files of its goals and mutants
 */
public record NewTest(
        String id,
        String path,
        String className,
        String name,
        Framework framework,
        int afterLine,
        String source,
        List<Import> imports,
        List<ExpectedValue> values,
        @Nullable Seed seed,
        List<String> edits,
        List<String> goals,
        List<String> kills,
        Form form,
        OnParent onParent,
        Map<String, List<Integer>> trail) {
    public NewTest {
        trail = Objects.requireNonNullElse(trail, Map.of());
    }

    /** One that has not run yet. */
    public NewTest(
            String id,
            String path,
            String className,
            String name,
            Framework framework,
            int afterLine,
            String source,
            List<Import> imports,
            List<ExpectedValue> values,
            @Nullable Seed seed,
            List<String> edits,
            List<String> goals,
            List<String> kills,
            Form form,
            OnParent onParent) {
        this(
                id, path, className, name, framework, afterLine, source, imports, values, seed, edits, goals, kills,
                form, onParent, Map.of());
    }

    /** What the patch does to the file. */
    public enum Form {
        /**
         * Replaces literals in the seed, an existing test that the change broke. The source is the whole method with the
         * new values, and starts right after {@link NewTest#afterLine()}.
         */
        UPDATE,
        /** Adds a test method. */
        METHOD,
        /** Adds rows of Java code to the parameterized test that it is named for. */
        ROW,
        /** The same, with rows of a {@code @CsvSource}, whose values are cells. */
        CSV_ROW;

        public boolean isRow() {
            return this == ROW || this == CSV_ROW;
        }
    }

    /** What the test does on the commit that the change is measured from. */
    public enum OnParent {
        /** It passes there too. */
        SAME,
        /** It fails there: the change altered this result. */
        DIFFERENT,
        /** It cannot run there: it uses what the change added. */
        NEW_CODE,
        NOT_RUN
    }

    /** The source is left as it is, so a method that is renamed needs {@link #withSource} too. */
    public NewTest withIdAndName(String newId, String newName) {
        return new NewTest(
                newId, path, className, newName, framework, afterLine, source, imports, values, seed, edits, goals,
                kills, form, onParent, trail);
    }

    public NewTest withAfterLine(int line) {
        return new NewTest(
                id, path, className, name, framework, line, source, imports, values, seed, edits, goals, kills, form,
                onParent, trail);
    }

    public NewTest withGoals(List<String> newGoals) {
        return new NewTest(
                id, path, className, name, framework, afterLine, source, imports, values, seed, edits, newGoals, kills,
                form, onParent, trail);
    }

    public NewTest withKills(List<String> newKills) {
        return new NewTest(
                id, path, className, name, framework, afterLine, source, imports, values, seed, edits, goals, newKills,
                form, onParent, trail);
    }

    public NewTest withEdits(List<String> newEdits) {
        return new NewTest(
                id, path, className, name, framework, afterLine, source, imports, values, seed, newEdits, goals, kills,
                form, onParent, trail);
    }

    public NewTest withOnParent(OnParent result) {
        return new NewTest(
                id, path, className, name, framework, afterLine, source, imports, values, seed, edits, goals, kills,
                form, result, trail);
    }

    public NewTest withTrail(Map<String, List<Integer>> newTrail) {
        return new NewTest(
                id, path, className, name, framework, afterLine, source, imports, values, seed, edits, goals, kills,
                form, onParent, newTrail);
    }

    public NewTest withSource(String newSource, List<Import> newImports, List<ExpectedValue> newValues) {
        return new NewTest(
                id,
                path,
                className,
                name,
                framework,
                afterLine,
                newSource,
                newImports,
                newValues,
                seed,
                edits,
                goals,
                kills,
                form,
                onParent,
                trail);
    }

    /**
     * The lines of {@link #source()} that the seed does not have, counted from 1. Indentation and closing braces are no
     * difference. With no seed, all lines differ.
     */
    @JsonProperty(access = JsonProperty.Access.READ_ONLY)
    public List<Integer> differingLines() {
        Set<String> known = seed == null
                ? Set.of()
                : seed.source().lines().map(String::strip).collect(Collectors.toSet());
        List<String> lines = source.lines().map(String::strip).toList();
        return IntStream.rangeClosed(1, lines.size())
                .filter(number -> seed == null
                        || !(known.contains(lines.get(number - 1))
                                || lines.get(number - 1).equals("}")))
                .boxed()
                .toList();
    }
}
