package dev.offshoot.core.driver;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * A test in the making: straight-line statements in a host class, with no assertion. Its last statement is its focus,
 * the one that an assertion will be about. Immutable.
 */
public record Driver(Host host, @Nullable SeedTest seed, List<Statement> statements) {

    public static Driver empty(Host host) {
        return new Driver(host, null, List.of());
    }

    public int size() {
        return statements.size();
    }

    /** Whether its seed is a parameterized test. */
    public boolean growsFromRows() {
        return seed != null && seed.method().getParameters().isNonEmpty();
    }

    public Statement focus() {
        return statements.get(size() - 1);
    }

    public Stream<Expr> walk() {
        return statements.stream().flatMap(statement -> statement.value().walk());
    }

    /** One for each id, in the order of a candidate's values. */
    public List<Hole> holes() {
        Map<Integer, Hole> holes = new LinkedHashMap<>();
        walk().forEach(expr -> {
            if (expr instanceof Hole hole) {
                holes.putIfAbsent(hole.id(), hole);
            }
        });
        return List.copyOf(holes.values());
    }

    public List<Object> values() {
        return holes().stream().map(Hole::value).toList();
    }

    public Driver withValues(List<Object> values) {
        Map<Integer, Object> byId = new HashMap<>();
        Iterator<Object> next = values.iterator();
        holes().forEach(hole -> byId.put(hole.id(), next.next()));
        return rewrite(
                expr -> expr instanceof Hole hole ? hole.with(byId.getOrDefault(hole.id(), hole.value())) : expr);
    }

    public Driver rewrite(UnaryOperator<Expr> change) {
        return with(statements.stream()
                .map(statement -> statement.with(statement.value().rewrite(change)))
                .toList());
    }

    public List<Place> places() {
        List<Place> places = new ArrayList<>();
        for (int i = 0; i < size(); i++) {
            Statement statement = statements.get(i);
            TypeMirror accepts =
                    statement.target() == null ? null : statement.target().type();
            Place.collect(new Place(i, List.of(), statement.value(), null, accepts), places);
        }
        return places;
    }

    public Driver replace(Place place, Expr replacement) {
        Statement statement = statements.get(place.statement());
        return set(place.statement(), statement.with(replace(statement.value(), place.path(), replacement)));
    }

    public Driver with(List<Statement> newStatements) {
        return new Driver(host, seed, List.copyOf(newStatements));
    }

    public Driver set(int index, Statement statement) {
        List<Statement> changed = new ArrayList<>(statements);
        changed.set(index, statement);
        return with(changed);
    }

    public Driver insert(int index, Statement statement) {
        List<Statement> changed = new ArrayList<>(statements);
        changed.add(index, statement);
        return with(changed);
    }

    public Driver append(Statement statement) {
        return insert(size(), statement);
    }

    public Driver first(int count) {
        return with(statements.subList(0, count));
    }

    /** Without a statement, and without those that need what it declared. */
    public Driver without(int index) {
        List<Statement> kept = new ArrayList<>(statements.subList(0, index));
        List<Variable> gone = new ArrayList<>();
        for (int i = index; i < size(); i++) {
            Statement statement = statements.get(i);
            if (i > index && gone.stream().noneMatch(variable -> Exprs.uses(statement.value(), variable))) {
                kept.add(statement);
            } else if (statement.declared() != null) {
                gone.add(statement.declared());
            }
        }
        return with(kept);
    }

    public Driver without(Collection<Integer> indexes) {
        Driver smaller = this;
        for (int index : indexes.stream().sorted(Comparator.reverseOrder()).toList()) {
            smaller = smaller.without(index);
        }
        return smaller;
    }

    /** The locals declared before a statement. */
    public List<Variable> localsBefore(int index) {
        return statements.subList(0, index).stream()
                .map(Statement::declared)
                .filter(Objects::nonNull)
                .toList();
    }

    public long usesOf(Variable variable) {
        return walk().filter(variable::is).count();
    }

    /** The call that the focus makes last. */
    public Optional<Call> focusCall() {
        return focus().value()
                .walk()
                .filter(Call.class::isInstance)
                .map(Call.class::cast)
                .findFirst();
    }

    private static Expr replace(Expr expr, List<Integer> path, Expr replacement) {
        if (path.isEmpty()) {
            return replacement;
        }
        List<Expr> children = new ArrayList<>(expr.children());
        children.set(path.get(0), replace(children.get(path.get(0)), path.subList(1, path.size()), replacement));
        return expr.withChildren(List.copyOf(children));
    }
}
