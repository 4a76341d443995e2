package dev.offshoot.core.seed;

import dev.offshoot.core.bytecode.ClassNames;
import dev.offshoot.core.bytecode.MethodRef;
import dev.offshoot.core.bytecode.Program;
import dev.offshoot.core.cache.Cache;
import dev.offshoot.core.cache.Digest;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The product classes that each test class ran when it last did, which it runs again while none of them changes. */
public final class Footprints {
    private static final String KIND = "tests";

    private final Cache cache;
    private final String key;
    private final TestClasses classes;
    private final Program product;
    private final Map<String, Print> prints;

    /** @param digest of the test class and of those classes */
    record Print(String digest, List<String> entered) {}

    record Saved(Map<String, Print> prints) {}

    /** The surroundings are a digest of all but code that tests may depend on. */
    public Footprints(Cache cache, String surroundings, TestClasses classes, Program product) {
        this.cache = cache;
        this.key = surroundings + classes.module().name();
        this.classes = classes;
        this.product = product;
        prints = new TreeMap<>(
                cache.read(KIND, key, Saved.class).map(Saved::prints).orElse(Map.of()));
    }

    /** Whether a test class is known to run none of these, nor any class that has changed since. */
    public boolean misses(String testClass, Set<String> changed) {
        Print print = prints.get(testClass);
        return print != null
                && Collections.disjoint(print.entered(), changed)
                && changed.stream().noneMatch(type -> classes.mentions(testClass, type))
                && print.digest().equals(digestOf(testClass, print.entered()));
    }

    /** Takes the product's methods by the ids that the runs report. */
    public void learn(Baseline baseline, List<MethodRef> methods) {
        if (!cache.isOn()) {
            return;
        }
        Map<String, Set<String>> initialisers = new HashMap<>();
        baseline.runs().stream()
                .collect(Collectors.groupingBy(run -> ClassNames.topLevel(run.className())))
                .forEach((testClass, runs) -> {
                    prints.remove(testClass);
                    // A context is started by one class, and used by many.
                    if (runs.stream().allMatch(run -> run.passed() && !run.cutShort())
                            && !classes.startsASpringContext(testClass)) {
                        List<String> entered = runs.stream()
                                .flatMapToInt(run -> run.enteredMethods().stream())
                                .filter(id -> id < methods.size())
                                .mapToObj(id -> methods.get(id).owner())
                                .distinct()
                                .flatMap(owner -> initialisers.computeIfAbsent(owner, this::withInitialisers).stream())
                                .distinct()
                                .sorted()
                                .toList();
                        prints.put(testClass, new Print(digestOf(testClass, entered), entered));
                    }
                });
        prints.keySet().retainAll(Set.copyOf(classes.module().testJvm().testClasses()));
        cache.write(KIND, key, new Saved(prints));
    }

    /** A static initialiser runs only for the first test that needs it. */
    private Set<String> withInitialisers(String owner) {
        return product.classesRunBy(new MethodRef(owner, "<clinit>", "()V"));
    }

    private String digestOf(String testClass, List<String> entered) {
        return Digest.of(Stream.concat(
                Stream.of(classes.digestOf(testClass)), entered.stream().map(product::digestOf)));
    }
}
