package dev.offshoot.core.search;

import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.driver.Hole;
import dev.offshoot.core.driver.Ids;
import dev.offshoot.core.driver.Place;
import dev.offshoot.core.driver.Snippet;
import dev.offshoot.core.driver.Statement;
import dev.offshoot.core.driver.Text;
import dev.offshoot.core.driver.Variable;
import dev.offshoot.core.execution.Observed;
import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.template.Lab;
import dev.offshoot.core.template.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Makes lifted seeds fit to grow from: they compile, run the same way twice, and have a hole for every plain input. */
final class SeedCheck {
    private static final int MOST_CAPTURES = 6;

    private final Lab lab;
    private final Ids ids;
    private final Deadline deadline;

    SeedCheck(Lab lab, Ids ids, Deadline deadline) {
        this.lab = lab;
        this.ids = ids;
        this.deadline = deadline;
    }

    /** One result a seed, in order; empty for a seed that cannot be used. */
    List<Optional<Trial>> check(List<Driver> seeds) {
        List<Driver> drivers = captureValues(repair(seeds));
        List<Optional<Trial>> once = lab.run(drivers, deadline);
        List<Optional<Trial>> again = lab.run(drivers, deadline);
        return IntStream.range(0, drivers.size())
                .mapToObj(i -> again.get(i)
                        .filter(trial -> trial.driver().size() > 0 && trial.usable())
                        .filter(trial -> once.get(i)
                                .filter(first -> first.outcome().status()
                                                == trial.outcome().status()
                                        && first.outcome().lastStatement()
                                                == trial.outcome().lastStatement()
                                        && first.covers(trial.outcome().covered()))
                                .isPresent()))
                .toList();
    }

    /** Drops the statements that do not compile in the host, such as uses of a parent's private members. */
    private List<Driver> repair(List<Driver> seeds) {
        Lab.Batch batch = lab.compile(seeds);
        return IntStream.range(0, seeds.size())
                .mapToObj(
                        i -> batch.isReadyBy(deadline) ? seeds.get(i).without(batch.faultyStatements(i)) : seeds.get(i))
                .toList();
    }

    /** An input that comes from a field or an array is shared with other tests, so the clone gets a hole with its value. */
    private List<Driver> captureValues(List<Driver> seeds) {
        record Capture(int seed, Place place) {}
        List<Capture> captures = new ArrayList<>();
        List<Driver> readers = new ArrayList<>();
        for (int i = 0; i < seeds.size(); i++) {
            Driver seed = seeds.get(i);
            for (Place place : seed.places().stream()
                    .filter(SeedCheck::isSharedInput)
                    .limit(MOST_CAPTURES)
                    .toList()) {
                captures.add(new Capture(i, place));
                readers.add(seed.first(place.statement()).append(Statement.checked(place.expr())));
            }
        }
        List<Driver> drivers = new ArrayList<>(seeds);
        List<Optional<Trial>> trials = lab.run(readers, deadline);
        for (int i = 0; i < captures.size(); i++) {
            Capture capture = captures.get(i);
            if (trials.get(i)
                            .filter(Trial::returned)
                            .map(trial -> trial.outcome().observed())
                            .orElse(null)
                    instanceof Observed.Scalar scalar) {
                Expr shared = capture.place().expr();
                Text name =
                        shared instanceof Variable field ? new Text(List.of(field.name()), Set.of(), true, true) : null;
                var hole = new Hole(ids.next(), shared.type(), scalar.value(), new Hole.Origin(scalar.value(), name));
                drivers.set(capture.seed(), drivers.get(capture.seed()).replace(capture.place(), hole));
            }
        }
        return drivers;
    }

    private static boolean isSharedInput(Place place) {
        Expr expr = place.expr();
        return place.accepts() != null
                && Hole.fits(expr.type())
                && !Snippet.isNull(expr)
                && ((expr instanceof Variable variable && !variable.local())
                        || (expr instanceof Snippet && expr.walk().noneMatch(Call.class::isInstance)));
    }
}
