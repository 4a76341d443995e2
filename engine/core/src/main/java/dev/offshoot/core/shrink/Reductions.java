package dev.offshoot.core.shrink;

import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Cost;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.driver.Exprs;
import dev.offshoot.core.driver.Inliner;
import dev.offshoot.core.driver.Place;
import dev.offshoot.core.driver.Resizable;
import dev.offshoot.core.driver.Snippet;
import dev.offshoot.core.driver.Statement;
import dev.offshoot.core.driver.Variable;
import dev.offshoot.core.source.TypeSystem;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.type.TypeMirror;

/** Drivers that are one structural step smaller than a given one. */
final class Reductions {
    private static final int MOST = 24;

    private Reductions() {}

    /** Without each statement in turn, by its index. */
    static Map<Integer, Driver> ofStatements(Driver driver) {
        Map<Integer, Driver> smaller = new LinkedHashMap<>();
        for (int i = 0; i < driver.size() - 1 && smaller.size() < MOST; i++) {
            Driver without = driver.without(i);
            if (keepsFocus(without, driver)) {
                smaller.put(i, without);
            }
        }
        return smaller;
    }

    /** Without all of these statements. */
    static Driver without(Driver driver, Collection<Integer> statements) {
        return withoutUnused(driver.without(statements));
    }

    /** Only the focus and the declarations that it needs. */
    static Driver slice(Driver driver) {
        return without(
                driver,
                IntStream.range(0, driver.size() - 1)
                        .filter(i -> driver.statements().get(i).declared() == null)
                        .boxed()
                        .toList());
    }

    static List<Driver> ofExpressions(Driver driver) {
        List<Driver> smaller = new ArrayList<>();
        for (Place place : driver.places()) {
            Stream.of(unwrapped(driver, place), shortened(driver, place), asInTheSeed(driver, place))
                    .flatMap(Function.identity())
                    .map(Reductions::withoutUnused)
                    .forEach(smaller::add);
        }
        for (int i = 0; i < driver.size(); i++) {
            Statement statement = driver.statements().get(i);
            Variable declared = statement.declared();
            if (declared != null && driver.usesOf(declared) == 0 && statement.value() instanceof Call) {
                smaller.add(driver.set(i, statement.bare()));
            }
        }
        Driver inlined = Inliner.inlineAll(driver);
        smaller.add(inlined);
        smaller.sort(Comparator.comparingDouble(Cost::of));
        return smaller.subList(0, Math.min(MOST, smaller.size()));
    }

    /** A call in the focus becomes the focus; elsewhere, a call gives way to anything of its type within it. */
    private static Stream<Driver> unwrapped(Driver driver, Place place) {
        if (!(place.expr() instanceof Call call)) {
            return Stream.of();
        }
        TypeSystem types = driver.host().types();
        int last = driver.size() - 1;
        if (place.path().isEmpty() && place.accepts() == null) {
            return call.children().stream().flatMap(Exprs::outermostCalls).map(inner -> driver.replace(place, inner));
        }
        Stream<Driver> refocused = place.statement() == last
                        && place.path().size() > (driver.focus().target() == null ? 1 : 0)
                ? Stream.of(driver.set(last, driver.focus().bare().with(call)))
                : Stream.of();
        TypeMirror wanted = place.accepts() != null ? place.accepts() : call.type();
        return Stream.concat(
                refocused,
                Stream.concat(
                                call.children().stream(),
                                call.children().stream()
                                        .flatMap(child -> child.walk().skip(1))
                                        .filter(Call.class::isInstance))
                        .filter(child -> !Snippet.isNull(child) && types.assignable(child.type(), wanted))
                        .map(child -> driver.replace(place, child)));
    }

    private static Stream<Driver> shortened(Driver driver, Place place) {
        Resizable list = Resizable.of(place.expr()).orElse(null);
        if (list == null || (list.items().size() < 4 && place.expr().walk().allMatch(Exprs::fromSeed))) {
            return Stream.of();
        }
        int size = list.items().size();
        return IntStream.of(size, size / 2, size / 4, size > 8 ? 0 : 1)
                .filter(chunk -> chunk > 0)
                .distinct()
                .boxed()
                .flatMap(chunk -> IntStream.iterate(0, from -> from < size, from -> from + chunk)
                        .mapToObj(from -> {
                            List<Expr> kept = new ArrayList<>(list.items());
                            kept.subList(from, Math.min(size, from + chunk)).clear();
                            return driver.replace(place, list.with(kept));
                        }));
    }

    /** Undoes the edit of one argument, or of a whole statement. */
    private static Stream<Driver> asInTheSeed(Driver driver, Place place) {
        Statement.Origin origin = driver.statements().get(place.statement()).origin();
        Expr original = origin == null ? null : origin.value();
        Expr present = driver.statements().get(place.statement()).value();
        for (int child : place.path()) {
            // An item of an array is no length for one.
            original = original != null
                            && original.getClass() == present.getClass()
                            && child < original.children().size()
                    ? original.children().get(child)
                    : null;
            present = present.children().get(child);
        }
        boolean fits = original != null
                && (place.path().isEmpty() ? !original.equals(place.expr()) : !Exprs.fromSeed(place.expr()))
                && (place.accepts() == null
                        ? place.path().isEmpty()
                        : driver.host().types().assignable(original.type(), place.accepts()))
                && original.walk()
                        .allMatch(part -> !(part instanceof Variable variable)
                                || !variable.local()
                                || driver.localsBefore(place.statement()).stream()
                                        .anyMatch(variable::is));
        return fits ? Stream.of(driver.replace(place, Objects.requireNonNull(original))) : Stream.of();
    }

    private static Driver withoutUnused(Driver driver) {
        Driver smaller = driver;
        for (int i = driver.size() - 2; i >= 0; i--) {
            Variable declared = smaller.statements().get(i).declared();
            if (declared != null
                    && smaller.usesOf(declared) == 0
                    && !hasEffect(smaller.statements().get(i))) {
                smaller = smaller.without(i);
            }
        }
        return smaller;
    }

    private static boolean hasEffect(Statement statement) {
        return statement
                .value()
                .walk()
                .anyMatch(part -> part instanceof Call call && call.receiver() instanceof Variable);
    }

    private static boolean keepsFocus(Driver smaller, Driver driver) {
        return smaller.size() > 0 && smaller.focus().equals(driver.focus());
    }
}
