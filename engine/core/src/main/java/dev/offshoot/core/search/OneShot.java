package dev.offshoot.core.search;

import dev.offshoot.core.diagnosis.Clues;
import dev.offshoot.core.diagnosis.Diagnoser;
import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Hoisted;
import dev.offshoot.core.driver.Statement;
import dev.offshoot.core.driver.Variable;
import dev.offshoot.core.goal.Goal;
import dev.offshoot.core.seed.Hosts;
import dev.offshoot.core.source.TypeSystem;
import dev.offshoot.core.supply.Supply;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import javax.lang.model.element.ExecutableElement;

/**
 * Writes a driver in one go, with no look at any run: each input is a variable, and each object has all its setters
 * called. Only its holes are searched afterwards.
 */
record OneShot(Hosts hosts, Diagnoser diagnoser, Supply supply, Random random) implements Breeder {
    /** Constructors are chosen at random and some reject their first values, so a goal gets a few drivers. */
    private static final int DRIVERS_A_GOAL = 12;

    private static final int MOST_STATEMENTS = 150;

    @Override
    public List<Driver> seedsFor(Goal goal) {
        return List.of();
    }

    @Override
    public Optional<Driver> next(Pursuit pursuit) {
        Goal goal = pursuit.goal();
        ExecutableElement entry = diagnoser.cluesFor(goal, 0).entries().pick(random);
        if (entry == null || pursuit.tries() > DRIVERS_A_GOAL) {
            return Optional.empty();
        }
        return hosts.emptyFor(goal.method().owner())
                .map(Driver::empty)
                .flatMap(empty -> Optional.ofNullable(
                                supply.maker(empty, 0, Clues.NONE, random).call(entry, null))
                        .map(call ->
                                declareInputs(callSetters(declareInputs(empty.append(Statement.evaluate(call)))))));
    }

    private Driver declareInputs(Driver driver) {
        Driver current = driver;
        for (int i = driver.size() - 1; i >= 0; i--) {
            int fromEnd = driver.size() - i;
            for (int child = 0;
                    child < driver.statements().get(i).value().children().size();
                    child++) {
                current = declare(current, current.size() - fromEnd, child);
            }
        }
        return current.size() > driver.size() && current.size() < MOST_STATEMENTS ? declareInputs(current) : current;
    }

    private Driver declare(Driver driver, int statement, int child) {
        return driver.places().stream()
                .filter(place -> place.statement() == statement && place.path().equals(List.of(child)))
                .filter(place -> place.parent() instanceof Call && !(place.expr() instanceof Variable))
                .findFirst()
                .flatMap(place -> Hoisted.of(driver, place, supply.ids()))
                .map(Hoisted::driver)
                .orElse(driver);
    }

    private Driver callSetters(Driver driver) {
        TypeSystem types = driver.host().types();
        Driver current = driver;
        for (int i = driver.size() - 2; i >= 0; i--) {
            Variable object = driver.statements().get(i).declared();
            List<ExecutableElement> methods = object == null
                    ? List.of()
                    : TypeSystem.classOf(object.type()).map(types::methodsOf).orElse(List.of());
            for (ExecutableElement method : methods) {
                Call setter = isSetter(method, types)
                        ? supply.maker(Driver.empty(driver.host()), 0, Clues.NONE, random)
                                .call(method, object)
                        : null;
                current = setter == null ? current : current.insert(i + 1, Statement.evaluate(setter));
            }
        }
        return current;
    }

    private static boolean isSetter(ExecutableElement method, TypeSystem types) {
        return TypeSystem.needsReceiver(method)
                && !types.isJdk(method)
                && method.getParameters().size() == 1
                && method.getSimpleName().toString().startsWith("set");
    }
}
