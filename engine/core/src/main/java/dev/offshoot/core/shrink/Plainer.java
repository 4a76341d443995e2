package dev.offshoot.core.shrink;

import dev.offshoot.core.diagnosis.Clues;
import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Cost;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.driver.Exprs;
import dev.offshoot.core.driver.Hole;
import dev.offshoot.core.driver.Host;
import dev.offshoot.core.driver.Place;
import dev.offshoot.core.driver.Statement;
import dev.offshoot.core.driver.Syntax;
import dev.offshoot.core.driver.Variable;
import dev.offshoot.core.supply.Maker;
import dev.offshoot.core.supply.Supply;
import dev.offshoot.core.supply.Wish;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import javax.lang.model.type.TypeMirror;

/** Puts a plain value in the place of a roundabout one that an edit made: a literal, a bare constructor, or null. */
final class Plainer {
    private static final int SAMPLES = 12;

    private final Supply supply;
    private final Map<String, Optional<Expr>> plainest = new HashMap<>();

    Plainer(Supply supply) {
        this.supply = supply;
    }

    List<Driver> of(Driver driver) {
        var syntax = new Syntax(driver.host());
        List<Driver> plainer = new ArrayList<>();
        for (Place place : driver.places()) {
            TypeMirror type = place.accepts();
            Expr expr = place.expr();
            if (type == null
                    || expr instanceof Hole
                    || expr instanceof Variable
                    || (Exprs.fromSeed(expr)
                            && !(place.parent() instanceof Call call && Cost.isLeftOver(expr, call)))) {
                continue;
            }
            List<Expr> options = new ArrayList<>();
            plainestOf(driver.host(), type, place.isReceiver())
                    .map(plain -> Exprs.borrow(plain, supply.ids()))
                    .ifPresent(plain -> options.addAll(List.of(plain, emptied(plain))));
            if (!type.getKind().isPrimitive() && !place.isReceiver()) {
                options.add(syntax.nullOf(type));
            }
            options.forEach(option -> plainer.add(driver.replace(place, syntax.fitting(option, place))));
        }
        return plainer;
    }

    /** With a plain value for each field of the test class that it uses once, so that it can stand in another class. */
    Driver withoutFields(Driver driver, Host home) {
        Driver free = driver;
        for (Place place : driver.places()) {
            if (place.expr() instanceof Variable field && !field.local() && driver.usesOf(field) == 1) {
                Optional<Expr> plain = plainestOf(home, field.type(), true);
                free = plain.isPresent() ? free.replace(place, Exprs.borrow(plain.get(), supply.ids())) : free;
            }
        }
        return free;
    }

    /** A mock that was told nothing mostly stood for an empty object. */
    private static Expr emptied(Expr plain) {
        return plain.rewrite(
                expr -> expr instanceof Hole hole && hole.value() instanceof String ? hole.with("") : expr);
    }

    /** The cheapest of a few that the supply makes. The random seed is fixed, since the choice should not vary. */
    private Optional<Expr> plainestOf(Host host, TypeMirror type, boolean receiver) {
        return plainest.computeIfAbsent(host.className() + type + receiver, key -> {
            Driver empty = Driver.empty(host);
            Maker maker = supply.maker(empty, 0, Clues.NONE, new Random(0));
            return Stream.generate(() -> maker.make(new Wish(type, "", 2, receiver)))
                    .limit(SAMPLES)
                    .filter(made -> made != null && !(made instanceof Variable))
                    .map(Objects::requireNonNull)
                    .min(Comparator.comparingDouble(made -> Cost.of(empty.append(Statement.evaluate(made)))));
        });
    }
}
