package dev.offshoot.core.refine;

import dev.offshoot.core.diagnosis.Diagnosis;
import dev.offshoot.core.diagnosis.Weighted;
import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.driver.Exprs;
import dev.offshoot.core.driver.Place;
import dev.offshoot.core.driver.Resizable;
import dev.offshoot.core.supply.Maker;
import dev.offshoot.core.supply.Wish;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adds, repeats or removes items of an array, a collection or a call's variable arguments, or makes those null. */
final class Resize implements Edit {
    private static final int LONGEST = 24;

    @Override
    public double aptness(Diagnosis diagnosis) {
        return switch (diagnosis.event()) {
            case METHOD_NOT_ENTERED -> 0.1;
            case INDEX_OUT_OF_RANGE -> 6;
            default -> 2;
        };
    }

    @Override
    public @Nullable Driver apply(Attempt attempt) {
        Place place = attempt.pickPlace(found -> Resizable.of(found.expr()).isPresent());
        if (place == null) {
            return null;
        }
        Resizable list = Resizable.of(place.expr()).orElseThrow();
        if (place.expr() instanceof Call call && attempt.clues().testsForNull() && attempt.chance(0.3)) {
            return attempt.driver().replace(place, attempt.syntax().withNullArray(call));
        }
        List<Expr> items = new ArrayList<>(list.items());
        Maker maker = attempt.makerAt(place.statement());
        int size = newSize(items.size(), attempt);
        while (items.size() > size) {
            items.remove(attempt.random().nextInt(items.size()));
        }
        while (items.size() < size) {
            Expr twin = attempt.chance(0.35) ? Weighted.any(items, attempt.random()) : null;
            items.add(
                    attempt.random().nextInt(items.size() + 1),
                    twin != null
                            ? Exprs.borrow(twin, attempt.supply().ids())
                            : attempt.chance(0.2)
                                            && attempt.clues().testsForNull()
                                            && !list.itemType().getKind().isPrimitive()
                                    ? attempt.syntax().nullOf(list.itemType())
                                    : maker.argument(Wish.argument(list.itemType(), "")));
        }
        return attempt.driver().replace(place, list.with(items));
    }

    /** Enough for the index that failed, about a size that the code compares with, one more, one fewer, or none. */
    private static int newSize(int size, Attempt attempt) {
        int index = attempt.diagnosis().index().orElse(-1);
        if (index >= size && index < LONGEST && attempt.chance(0.7)) {
            return index + 1;
        }
        if (attempt.clues().influence().constants().pick(attempt.random()) instanceof Integer compared
                && compared > 0
                && compared <= LONGEST
                && attempt.chance(0.3)) {
            return compared + attempt.random().nextInt(2);
        }
        if (size == 0 || attempt.chance(0.6)) {
            return size + 1 + (attempt.chance(0.25) ? attempt.random().nextInt(4) : 0);
        }
        return attempt.chance(0.3) ? 0 : size - 1;
    }
}
