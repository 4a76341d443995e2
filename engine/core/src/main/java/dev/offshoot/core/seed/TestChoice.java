package dev.offshoot.core.seed;

import dev.offshoot.core.bytecode.Program;
import dev.offshoot.core.driver.Host;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Chooses the existing test classes that a run has a use for. */
public final class TestChoice {
    /** A class with no tests of its own takes its seeds, or at least its style, from these. */
    private static final int MOST_NEIGHBOURS = 8;

    private TestChoice() {}

    /**
     * Those named for a changed class; then those that can reach one, the nearest first; then a few beside them.
     *
     * @param changed internal names
     * @param knownToMiss those that have been seen to run none of the changed classes
     */
    public static List<String> nearestFirst(
            TestClasses classes, Path root, Program product, Set<String> changed, Predicate<String> knownToMiss)
            throws IOException {
        Map<String, Integer> steps = new Reach(classes.module().testClassPath(), root, product).stepsTo(changed);
        List<String> all = classes.runnable().stream().sorted().toList();
        Set<String> chosen = new LinkedHashSet<>();
        all.stream().filter(test -> isNamedForAny(test, changed)).forEach(chosen::add);
        all.stream()
                .filter(test -> steps.containsKey(test.replace('.', '/')) && !knownToMiss.test(test))
                .sorted(Comparator.comparingInt(test -> steps.getOrDefault(test.replace('.', '/'), 0)))
                .forEach(chosen::add);
        Set<String> siblings = changed.stream()
                .flatMap(type -> product.siblingsOf(type).stream())
                .collect(Collectors.toSet());
        List<String> beside = all.stream()
                .filter(test -> classes.frameworkOfHost(test).isPresent())
                .sorted(Comparator.comparingInt(test -> -sharedStart(test.replace('.', '/'), changed)))
                .toList();
        beside.stream()
                .filter(test -> isNamedForAny(test, siblings))
                .limit(MOST_NEIGHBOURS)
                .forEach(chosen::add);
        if (beside.stream().noneMatch(chosen::contains)) {
            beside.stream().limit(2).forEach(chosen::add);
        }
        return List.copyOf(chosen);
    }

    private static boolean isNamedForAny(String test, Set<String> types) {
        return types.stream().anyMatch(type -> Host.isNamedFor(test, type));
    }

    private static int sharedStart(String name, Set<String> others) {
        return others.stream()
                .mapToInt(other -> Arrays.mismatch(name.toCharArray(), other.toCharArray()))
                .max()
                .orElse(0);
    }
}
