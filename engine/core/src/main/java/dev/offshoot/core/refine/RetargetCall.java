package dev.offshoot.core.refine;

import dev.offshoot.core.diagnosis.Diagnosis;
import dev.offshoot.core.diagnosis.Event;
import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.driver.Place;
import dev.offshoot.core.driver.Statement;
import dev.offshoot.core.source.TypeSystem;
import dev.offshoot.core.supply.Wish;
import javax.lang.model.element.ExecutableElement;
import org.jspecify.annotations.Nullable;

/** Turns a call into one that leads to the goal, with the same receiver and as many of the same arguments as fit. */
final class RetargetCall implements Edit {

    @Override
    public double aptness(Diagnosis diagnosis) {
        return diagnosis.event() == Event.METHOD_NOT_ENTERED ? 5 : 1;
    }

    @Override
    public @Nullable Driver apply(Attempt attempt) {
        ExecutableElement entry = attempt.clues().entries().pick(attempt.random());
        if (entry == null) {
            return null;
        }
        Place place = attempt.pickPlace(found -> found.expr() instanceof Call call
                && call.member().element().getSimpleName().equals(entry.getSimpleName())
                && (!call.member().isConstructor() || sharesClass(call, entry, attempt)));
        if (place == null || attempt.chance(0.25)) {
            place = attempt.pickPlace(found -> found.expr() instanceof Call call && sharesClass(call, entry, attempt));
        }
        if (place == null) {
            return null;
        }
        var old = (Call) place.expr();
        Expr receiver = TypeSystem.needsReceiver(entry) && sharesClass(old, entry, attempt) ? old.receiver() : null;
        Call call = attempt.makerAt(place.statement())
                .call(entry, receiver, old.arguments(), Wish.argument(old.type(), ""));
        if (call == null) {
            return null;
        }
        Statement statement = attempt.driver().statements().get(place.statement());
        return attempt.driver().first(place.statement()).append(statement.bare().with(call));
    }

    private static boolean sharesClass(Call call, ExecutableElement entry, Attempt attempt) {
        var owner = TypeSystem.ownerOf(entry);
        Expr receiver = call.receiver();
        return TypeSystem.needsReceiver(entry)
                ? receiver != null && attempt.types().isA(receiver.type(), owner)
                : receiver == null && call.member().owner().equals(owner);
    }
}
