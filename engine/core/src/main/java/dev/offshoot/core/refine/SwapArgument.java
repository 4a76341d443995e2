package dev.offshoot.core.refine;

import dev.offshoot.core.diagnosis.Diagnosis;
import dev.offshoot.core.diagnosis.Event;
import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.driver.Hole;
import dev.offshoot.core.driver.Place;
import dev.offshoot.core.driver.Snippet;
import dev.offshoot.core.source.TypeSystem;
import dev.offshoot.core.supply.Maker;
import dev.offshoot.core.supply.Wish;
import java.util.Objects;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Puts another object, or null, in the place of an argument, a receiver or a variable's value. */
final class SwapArgument implements Edit {

    @Override
    public double aptness(Diagnosis diagnosis) {
        return switch (diagnosis.event()) {
            case METHOD_NOT_ENTERED -> 1;
            case NULL_DEREFERENCE, FAILED_CAST -> 8;
            default -> 4;
        };
    }

    @Override
    public @Nullable Driver apply(Attempt attempt) {
        Driver cast = attempt.chance(0.7) ? withWantedClass(attempt) : null;
        if (cast != null) {
            return cast;
        }
        Place place = attempt.diagnosis().event() == Event.NULL_DEREFERENCE && attempt.chance(0.6)
                ? attempt.pickPlace(found -> found.accepts() != null && Snippet.isNull(found.expr()))
                : null;
        if (place == null) {
            // A primitive hole is the value search's business.
            place = attempt.pickPlace(found -> found.accepts() != null
                    && !(found.expr() instanceof Hole
                            && found.accepts().getKind().isPrimitive()));
        }
        Expr replacement = place == null ? null : replacementFor(place, attempt);
        if (place == null || replacement == null) {
            return null;
        }
        return attempt.driver().replace(place, attempt.syntax().fitting(replacement, place));
    }

    /** After a failed cast, an object of the class that it wanted. */
    private static @Nullable Driver withWantedClass(Attempt attempt) {
        TypeSystem types = attempt.types();
        TypeMirror wanted = attempt.diagnosis()
                .castTo()
                .flatMap(types::classNamed)
                .map(type -> types.erasure(type.asType()))
                .orElse(null);
        Place place = wanted == null
                ? null
                : attempt.pickPlace(found -> found.accepts() != null
                        && types.assignable(wanted, found.accepts())
                        && !types.assignable(found.expr().type(), wanted));
        if (wanted == null || place == null) {
            return null;
        }
        Expr made = attempt.makerAt(place.statement()).make(Wish.argument(wanted, ""));
        return made == null ? null : attempt.driver().replace(place, made);
    }

    private static @Nullable Expr replacementFor(Place place, Attempt attempt) {
        TypeMirror type = Objects.requireNonNull(place.accepts());
        Maker maker = attempt.makerAt(place.statement());
        if (place.isReceiver() && place.parent() instanceof Call call) {
            boolean keepsResult = place.path().size() == 1 && attempt.chance(0.3);
            return keepsResult
                    ? maker.receiverFor(call.member().element(), 0)
                    : maker.make(new Wish(type, "", 0, true));
        }
        if (!type.getKind().isPrimitive()
                && !Snippet.isNull(place.expr())
                && attempt.chance(attempt.clues().testsForNull() ? 0.45 : 0.15)) {
            return attempt.syntax().nullOf(type);
        }
        String name = place.parent() instanceof Call call ? call.member().parameterName(place.argumentIndex()) : "";
        return maker.make(Wish.argument(type, name));
    }
}
