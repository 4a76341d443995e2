package dev.offshoot.core.refine;

import dev.offshoot.core.diagnosis.Diagnosis;
import dev.offshoot.core.diagnosis.Event;
import dev.offshoot.core.diagnosis.Weighted;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Host;
import dev.offshoot.core.driver.Statement;
import dev.offshoot.core.driver.Variable;
import dev.offshoot.core.seed.Fixture;
import dev.offshoot.core.supply.Supply;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes the edits that a diagnosis calls for: most often one, sometimes a few together. */
public final class Refiner {
    private static final double ANOTHER_EDIT = 0.4;
    private static final int MOST_EDITS = 4;
    private static final int MOST_NODES = 120;

    private final Supply supply;
    private final Random random;
    private final List<Edit> edits;

    public Refiner(Supply supply, Function<Host, Fixture> fixtures, Random random) {
        this.supply = supply;
        this.random = random;
        this.edits = List.of(
                new RetargetCall(),
                new AppendCall(),
                new UseResult(),
                new SwapArgument(),
                new PassReceiver(),
                new SwapOverload(),
                new CallWriter(),
                new InsertCall(),
                new Resize(),
                new FillContainer(),
                new OverrideFixture(fixtures),
                new StubCall(),
                new DropStatement());
    }

    /** Empty when no edit applies. */
    public Optional<Driver> refine(Driver parent, Diagnosis diagnosis) {
        Driver driver = trim(parent, diagnosis);
        int limit = driver.walk().mapToInt(node -> 1).sum() + MOST_NODES / 4;
        Diagnosis current = diagnosis;
        int made = 0;
        do {
            Driver edited = editOnce(new Attempt(driver, current, supply, random));
            if (edited == null) {
                break;
            }
            driver = edited;
            made++;
            if (current.event() == Event.METHOD_NOT_ENTERED
                    && current.clues().leadsThere(driver.focus().value())) {
                current = new Diagnosis(current.goal(), Event.BRANCH_NOT_TAKEN, current.clues());
            }
        } while (made < MOST_EDITS && random.nextDouble() < ANOTHER_EDIT);
        return made > 0 && driver.walk().count() <= Math.max(limit, MOST_NODES)
                ? Optional.of(driver)
                : Optional.empty();
    }

    private @Nullable Driver editOnce(Attempt attempt) {
        Weighted<Edit> apt = Weighted.of(edits, edit -> edit.aptness(attempt.diagnosis()));
        for (Edit edit = apt.take(random); edit != null; edit = apt.take(random)) {
            Driver edited = edit.apply(attempt);
            if (edited != null && edited.size() > 0) {
                return edited;
            }
        }
        return null;
    }

    /** Ends the driver at a statement that leads to the goal, and mostly leaves out what the seed only checked. */
    private Driver trim(Driver driver, Diagnosis diagnosis) {
        if (driver.size() == 0) {
            return driver;
        }
        Integer leading = Weighted.any(
                IntStream.range(0, driver.size())
                        .filter(i -> diagnosis
                                .clues()
                                .leadsThere(driver.statements().get(i).value()))
                        .boxed()
                        .toList(),
                random);
        int focus = leading != null ? leading : Math.max(random.nextInt(driver.size()), random.nextInt(driver.size()));
        Driver trimmed = driver.seed() == null && random.nextBoolean() ? driver : driver.first(focus + 1);
        boolean keepsChecks = random.nextDouble() < 0.15;
        for (int i = trimmed.size() - 2; i >= 0 && !keepsChecks; i--) {
            Statement statement = trimmed.statements().get(i);
            Variable declared = statement.declared();
            if (statement.role() == Statement.Role.CHECKED
                    || (declared != null && trimmed.usesOf(declared) == 0 && random.nextBoolean())) {
                trimmed = trimmed.without(i);
            }
        }
        return trimmed;
    }
}
