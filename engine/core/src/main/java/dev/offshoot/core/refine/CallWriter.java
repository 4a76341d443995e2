package dev.offshoot.core.refine;

import dev.offshoot.core.diagnosis.Diagnosis;
import dev.offshoot.core.diagnosis.Event;
import dev.offshoot.core.diagnosis.Weighted;
import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.driver.Hoisted;
import dev.offshoot.core.driver.Place;
import dev.offshoot.core.driver.Statement;
import dev.offshoot.core.driver.Variable;
import dev.offshoot.core.source.TypeSystem;
import dev.offshoot.core.supply.Maker;
import dev.offshoot.core.supply.Wish;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Calls what writes a field that the missed condition reads: a setter, a builder step, another constructor. */
final class CallWriter implements Edit {
    private static final int MOST_FINISHING_CALLS = 2;

    @Override
    public double aptness(Diagnosis diagnosis) {
        if (diagnosis.clues().writers().isEmpty()) {
            return 0;
        }
        return diagnosis.event() == Event.METHOD_NOT_ENTERED ? 0.5 : 6;
    }

    @Override
    public @Nullable Driver apply(Attempt attempt) {
        ExecutableElement writer = attempt.clues().writers().pick(attempt.random());
        if (writer == null || attempt.driver().size() == 0) {
            return null;
        }
        Place place = TypeSystem.needsReceiver(writer) ? attempt.pickObject(TypeSystem.ownerOf(writer)) : null;
        return place != null && attempt.chance(0.9) ? callOn(place, writer, attempt) : bringIn(writer, attempt);
    }

    static @Nullable Driver callOn(Place place, ExecutableElement method, Attempt attempt) {
        Maker maker = attempt.makerAt(place.statement());
        Expr object = place.expr();
        if (maker.isStep(method, object.type()) && (!(object instanceof Variable) || attempt.chance(0.5))) {
            Call step = maker.call(method, object);
            return step == null ? null : attempt.driver().replace(place, step);
        }
        Hoisted hoisted = attempt.hoist(place);
        return hoisted == null ? null : attempt.insertAfter(hoisted, at -> at.call(method, hoisted.variable()));
    }

    /** The driver has no object of the writer's class: makes one, and finds it a place. */
    private static @Nullable Driver bringIn(ExecutableElement writer, Attempt attempt) {
        Maker maker = attempt.makerAt(0);
        Call made = maker.call(writer, null);
        if (made == null) {
            return null;
        }
        if (made.type().getKind() == TypeKind.VOID) {
            return made.receiver() == null ? attempt.driver().insert(0, Statement.evaluate(made)) : null;
        }
        for (int finished = 0; made != null && finished <= MOST_FINISHING_CALLS; finished++) {
            Driver placed = attempt.chance(0.6) ? substitute(made, attempt) : null;
            placed = placed != null ? placed : handOver(made, attempt);
            placed = placed != null ? placed : substitute(made, attempt);
            if (placed != null) {
                return placed;
            }
            made = finish(made, maker, attempt);
        }
        return null;
    }

    private static @Nullable Driver substitute(Expr made, Attempt attempt) {
        Place place = attempt.pickPlace(found -> found.accepts() != null && takes(found.accepts(), made, attempt));
        return place == null ? null : attempt.driver().replace(place, made);
    }

    /** Passes the new object to a method of one that the driver has. */
    private static @Nullable Driver handOver(Expr made, Attempt attempt) {
        Function<Place, List<ExecutableElement>> takers =
                place -> attempt.methodsOn(place.expr().type()).stream()
                        .filter(method -> method.getParameters().stream()
                                .anyMatch(parameter -> takes(parameter.asType(), made, attempt)))
                        .toList();
        Place place = attempt.pickPlace(found -> !takers.apply(found).isEmpty());
        if (place == null) {
            return null;
        }
        ExecutableElement taker = Objects.requireNonNull(Weighted.of(
                        takers.apply(place),
                        method -> (method.getSimpleName().toString().matches("(add|set|put|with|register).*") ? 5 : 1)
                                + 10 * attempt.clues().writers().weightOf(method))
                .pick(attempt.random()));
        Hoisted hoisted = attempt.hoist(place);
        return hoisted == null
                ? null
                : attempt.insertAfter(
                        hoisted,
                        maker -> maker.call(taker, hoisted.variable(), List.of(made), Wish.argument(made.type(), "")));
    }

    /** Takes a builder to its product. */
    private static @Nullable Call finish(Call builder, Maker maker, Attempt attempt) {
        ExecutableElement build = Weighted.of(
                        attempt.methodsOn(builder.type()),
                        method -> maker.isStep(method, builder.type())
                                        || TypeSystem.classOf(method.getReturnType())
                                                .filter(result ->
                                                        !attempt.types().isJdk(result))
                                                .isEmpty()
                                ? 0
                                : 1.0 / (1 + 3 * method.getParameters().size()))
                .pick(attempt.random());
        return build == null ? null : maker.call(build, builder);
    }

    private static boolean takes(TypeMirror slot, Expr made, Attempt attempt) {
        return !TypeSystem.nameOf(attempt.types().erasure(slot)).equals("java.lang.Object")
                && attempt.types().assignable(made.type(), slot);
    }
}
