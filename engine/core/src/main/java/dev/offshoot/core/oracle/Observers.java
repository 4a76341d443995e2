package dev.offshoot.core.oracle;

import dev.offshoot.core.bytecode.MethodRef;
import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.driver.Hoisted;
import dev.offshoot.core.driver.Hole;
import dev.offshoot.core.driver.Ids;
import dev.offshoot.core.driver.Place;
import dev.offshoot.core.driver.Snippet;
import dev.offshoot.core.driver.Statement;
import dev.offshoot.core.driver.Variable;
import dev.offshoot.core.source.TypeSystem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The things that a test could look at after its call: the result, and objects' state through their accessors. */
final class Observers {
    static final double RESULT = 12;
    static final double OF_RESULT = 4;
    private static final double OF_STATE = 1;
    private static final double ITSELF = -7;
    /** What {@code toString} shows changes with every field, and with its wording. */
    static final double ALL_AT_ONCE = 8;

    static final double FURTHER = 1.5;
    private static final int MOST_OBJECTS = 4;

    private final Ids ids;
    private final Accessors accessors;
    private final Arguments arguments;

    Observers(Ids ids, Accessors accessors, Arguments arguments) {
        this.arguments = arguments;
        this.accessors = accessors;
        this.ids = ids;
    }

    /** The result of the focus, if it has one. */
    static Optional<Observation> ofResult(Driver driver, Optional<BuilderStep> step) {
        Statement focus = driver.focus();
        if (!focus.hasResult()) {
            return Optional.empty();
        }
        Driver looking = focus.role() == Statement.Role.RESOURCE
                ? driver.append(Statement.checked(Objects.requireNonNull(focus.target())))
                : driver.set(driver.size() - 1, Statement.checked(focus.value()).from(focus.origin()));
        return Optional.of(new Observation(
                looking, RESULT, step.map(taken -> taken.leftOutOf(looking)).orElse(null)));
    }

    /** For a step that has shown no effect yet: the product of a builder that starts otherwise, and what it gives back. */
    List<Observation> ofStep(Case one, BuilderStep step) {
        List<Observation> observations = new ArrayList<>();
        for (Driver other : step.startedOtherwise(one.driver, arguments)) {
            Optional<BuilderStep> same = other.walk()
                    .flatMap(expr -> expr instanceof Call call
                                    && call.member().equals(step.call().member())
                            ? BuilderStep.of(call, other.host().types()).stream()
                            : Stream.of())
                    .findFirst();
            ofResult(other, same)
                    .ifPresent(result -> observations.addAll(accessors.on(result, OF_RESULT - FURTHER, one.covering)));
        }
        one.driver
                .focusCall()
                .flatMap(call -> BuilderStep.of(call, one.driver.host().types()))
                .orElse(step)
                .askingIfSame(one.driver, ids)
                .ifPresent(same -> observations.add(new Observation(same, ITSELF, null)));
        return observations;
    }

    /** The objects that the focus may have changed, as they are after it. */
    List<Observation> ofState(Driver driver, Set<MethodRef> covering) {
        int last = driver.size() - 1;
        Set<String> seen = new HashSet<>();
        Driver bare = driver.focus().role() == Statement.Role.DECLARE
                ? driver.set(last, driver.focus().bare())
                : driver;
        List<Observation> observations = new ArrayList<>();
        bare.places().stream()
                .filter(place ->
                        !(place.statement() == last && place.path().isEmpty()) && isMutable(place.expr(), driver))
                .filter(place -> !(place.expr() instanceof Variable variable) || seen.add(variable.name()))
                .filter(place -> !place.path().isEmpty())
                .sorted(Comparator.comparing((Place place) -> !isSink(place.expr()))
                        .thenComparingInt(place -> last - place.statement()))
                .limit(MOST_OBJECTS)
                .forEach(place -> Hoisted.of(bare, place, ids).ifPresent(hoisted -> {
                    Driver looking = hoisted.driver().append(Statement.checked(hoisted.variable()));
                    var whole = new Observation(looking, OF_STATE, looking.without(looking.size() - 2));
                    observations.add(whole);
                    observations.addAll(accessors.on(whole, OF_STATE, covering));
                }));
        return observations;
    }

    /** What was written to one of these is mostly all that a call did. */
    private static boolean isSink(Expr expr) {
        return TypeSystem.nameOf(expr.type())
                .matches("java\\.(io\\.(StringWriter|ByteArrayOutputStream)|lang\\.String(Builder|Buffer))");
    }

    private static boolean isMutable(Expr expr, Driver driver) {
        return !Hole.fits(driver.host().types().unboxed(expr.type())) && !Snippet.isNull(expr);
    }
}
