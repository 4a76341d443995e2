package dev.offshoot.core.refine;

import dev.offshoot.core.diagnosis.Clues;
import dev.offshoot.core.diagnosis.Diagnosis;
import dev.offshoot.core.diagnosis.Weighted;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.driver.Hoisted;
import dev.offshoot.core.driver.Place;
import dev.offshoot.core.driver.Snippet;
import dev.offshoot.core.driver.Statement;
import dev.offshoot.core.driver.Syntax;
import dev.offshoot.core.source.TypeSystem;
import dev.offshoot.core.supply.Maker;
import dev.offshoot.core.supply.Supply;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** A driver about to be edited, and what an edit may draw on. */
record Attempt(Driver driver, Diagnosis diagnosis, Supply supply, Random random) {

    Clues clues() {
        return diagnosis.clues();
    }

    TypeSystem types() {
        return driver.host().types();
    }

    Syntax syntax() {
        return new Syntax(driver.host());
    }

    Attempt on(Driver other) {
        return new Attempt(other, diagnosis, supply, random);
    }

    Maker makerAt(int statement) {
        return supply.maker(driver, statement, clues(), random);
    }

    boolean chance(double probability) {
        return random.nextDouble() < probability;
    }

    /** A place that meets a condition; those in the focus are likelier. */
    @Nullable
    Place pickPlace(Predicate<Place> condition) {
        List<Place> places = driver.places().stream().filter(condition).toList();
        Integer index = Weighted.of(
                        IntStream.range(0, places.size()).boxed().toList(),
                        i -> places.get(i).statement() == driver.size() - 1 ? 2 : 1)
                .pick(random);
        return index == null ? null : places.get(index);
    }

    /** A place that holds an object of a class. */
    @Nullable
    Place pickObject(TypeElement type) {
        return pickPlace(place ->
                !Snippet.isNull(place.expr()) && types().isA(place.expr().type(), type));
    }

    @Nullable
    Hoisted hoist(Place place) {
        return Hoisted.of(driver, place, supply.ids()).orElse(null);
    }

    /** Puts a statement after a variable's declaration and before the focus, most often as early as it may. */
    @Nullable
    Driver insertAfter(Hoisted hoisted, Function<Maker, @Nullable Expr> value) {
        Driver into = hoisted.driver();
        int earliest = hoisted.declaredAt() + 1;
        int latest = into.size() - 1;
        if (earliest > latest) {
            return null;
        }
        int at = chance(0.6) ? earliest : earliest + random.nextInt(latest - earliest + 1);
        Expr made = value.apply(on(into).makerAt(at));
        return made == null ? null : into.insert(at, Statement.evaluate(made));
    }

    /** The product's methods that can be called on a type. */
    List<ExecutableElement> methodsOn(TypeMirror type) {
        return TypeSystem.classOf(type).stream()
                .flatMap(named -> types().methodsOf(named).stream())
                .filter(method -> TypeSystem.needsReceiver(method) && !types().isJdk(method))
                .filter(method -> types().visible(method, driver.host().packageName()))
                .toList();
    }
}
