package dev.offshoot.core.refine;

import dev.offshoot.core.diagnosis.Diagnosis;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.driver.Place;
import dev.offshoot.core.driver.Resizable;
import dev.offshoot.core.supply.Supply;
import dev.offshoot.core.supply.Wish;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;

/** The drivers that are one small step from another: an array one longer or shorter, another object, one more call. */
public record Neighbourhood(Supply supply, Random random) {
    private static final int MOST_ARRAYS = 2;

    /** Hill climbing on calls and objects stops at a driver after this many steps from it that do not help. */
    private static final int STEPS = 2;

    /** Each is made only when it is asked for, and may come to nothing. The last statements come first. */
    public List<Supplier<Optional<Driver>>> of(Driver driver, Supplier<Diagnosis> diagnosis) {
        Supplier<Attempt> attempt = () -> new Attempt(driver, diagnosis.get(), supply, random);
        List<Supplier<Optional<Driver>>> neighbours = new ArrayList<>();
        List<Place> arrays = driver.places().stream()
                .filter(place -> Resizable.of(place.expr()).isPresent())
                .toList();
        for (Place place : arrays.subList(Math.max(0, arrays.size() - MOST_ARRAYS), arrays.size())) {
            neighbours.add(() -> shorter(driver, place));
            neighbours.add(() -> longer(attempt.get(), place));
        }
        for (int step = 0; step < STEPS; step++) {
            Edit edit = random.nextInt(3) == 0 ? new InsertCall() : new SwapArgument();
            neighbours.add(() -> Optional.ofNullable(edit.apply(attempt.get())));
        }
        return neighbours;
    }

    private static Optional<Driver> shorter(Driver driver, Place place) {
        return Resizable.of(place.expr())
                .filter(list -> !list.items().isEmpty())
                .map(list -> driver.replace(
                        place, list.with(list.items().subList(0, list.items().size() - 1))));
    }

    private static Optional<Driver> longer(Attempt attempt, Place place) {
        return Resizable.of(place.expr()).map(list -> {
            List<Expr> items = new ArrayList<>(list.items());
            items.add(attempt.makerAt(place.statement()).argument(Wish.argument(list.itemType(), "")));
            return attempt.driver().replace(place, list.with(items));
        });
    }
}
