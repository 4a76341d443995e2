package dev.offshoot.core.symbolic;

import dev.offshoot.core.problem.OffshootException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which optimizations stand before Z3: always the same, or those that a strategy chooses for the goal's class. */
public final class Optimizing {
    public static final Optimizing NONE = always(EnumSet.noneOf(Optimization.class));
    public static final Optimizing ALL = always(EnumSet.allOf(Optimization.class));

    /** The least work in the measurement of docs/solver.md. */
    public static final Optimizing DEFAULT = parse("independence,simplification,caching");

    private final String name;
    private final Function<ClassSize, Set<Optimization>> choice;

    private Optimizing(String name, Function<ClassSize, Set<Optimization>> choice) {
        this.name = name;
        this.choice = choice;
    }

    /**
     * Reads {@code none}, {@code all}, a list such as {@code independence,caching}, or a strategy such as {@code loc-sic}.
     *
     * @throws OffshootException that says what to give, for anything else
     */
    public static Optimizing parse(String text) {
        String wanted = text.strip().toLowerCase(Locale.ROOT);
        return Stream.concat(Stream.of(NONE, ALL), strategies().stream())
                .filter(named -> named.name.equals(wanted))
                .findFirst()
                .orElseGet(() -> always(Stream.of(wanted.split(",", -1))
                        .map(word -> optimizationNamed(word.strip(), text))
                        .collect(Collectors.toSet())));
    }

    private static Optimization optimizationNamed(String word, String text) {
        return Stream.of(Optimization.values())
                .filter(optimization -> optimization.label().equals(word))
                .findFirst()
                .orElseThrow(() -> OffshootException.usage(
                        "'%s' is no solver setting. Give none, all, a comma list from %s, or one of %s."
                                .formatted(
                                        text,
                                        listOf(EnumSet.allOf(Optimization.class)),
                                        Stream.of(Hybrid.values())
                                                .map(Hybrid::label)
                                                .collect(Collectors.joining(", ")))));
    }

    /** Every set of optimizations, the smaller first, and so {@link #NONE} before all others. */
    public static List<Optimizing> combinations() {
        List<Set<Optimization>> sets = new ArrayList<>(List.of(Set.of()));
        for (Optimization added : Optimization.values()) {
            for (Set<Optimization> without : List.copyOf(sets)) {
                Set<Optimization> with = EnumSet.of(added);
                with.addAll(without);
                sets.add(with);
            }
        }
        sets.sort(Comparator.comparingInt(Set::size));
        return sets.stream().map(Optimizing::always).toList();
    }

    public static List<Optimizing> strategies() {
        return Stream.of(Hybrid.values())
                .map(hybrid -> new Optimizing(hybrid.label(), hybrid::chooseFor))
                .toList();
    }

    private static Optimizing always(Set<Optimization> chosen) {
        String name = chosen.size() == Optimization.values().length ? "all" : listOf(chosen);
        return new Optimizing(chosen.isEmpty() ? "none" : name, size -> chosen);
    }

    private static String listOf(Set<Optimization> optimizations) {
        return optimizations.stream().sorted().map(Optimization::label).collect(Collectors.joining(","));
    }

    Set<Optimization> chooseFor(ClassSize size) {
        return choice.apply(size);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Optimizing optimizing && name.equals(optimizing.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    /** As {@link #parse} reads it. */
    @Override
    public String toString() {
        return name;
    }
}
