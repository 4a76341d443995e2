package dev.offshoot.core.refine;

import dev.offshoot.core.diagnosis.Weighted;
import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.driver.Exprs;
import dev.offshoot.core.driver.Hole;
import dev.offshoot.core.driver.Host;
import dev.offshoot.core.driver.Ids;
import dev.offshoot.core.driver.Place;
import dev.offshoot.core.driver.Snippet;
import dev.offshoot.core.driver.Statement;
import dev.offshoot.core.driver.Syntax;
import dev.offshoot.core.driver.Text;
import dev.offshoot.core.driver.Variable;
import dev.offshoot.core.source.TypeSystem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import javax.lang.model.type.TypeKind;

/** Makes a child of two drivers. It stays in its mother's host and keeps her focus. */
public record Crossover(Ids ids, Random random) {
    private static final int MOST_STATEMENTS = 14;

    /** Empty when the father has nothing that fits. */
    public Optional<Driver> of(Driver mother, Driver father) {
        return random.nextInt(3) == 0
                ? ofValues(mother, father).or(() -> ofStatements(mother, father))
                : ofStatements(mother, father).or(() -> ofValues(mother, father));
    }

    /** From one point on, her holes take his values. A text may be cut in the middle. */
    private Optional<Driver> ofValues(Driver mother, Driver father) {
        List<Hole> holes = mother.holes();
        List<Hole> his = father.holes();
        List<Object> values = new ArrayList<>(mother.values());
        for (int i = holes.isEmpty() ? 0 : random.nextInt(holes.size()); i < holes.size(); i++) {
            String type = TypeSystem.nameOf(holes.get(i).type());
            Predicate<Hole> fits = hole -> TypeSystem.nameOf(hole.type()).equals(type);
            Hole donor = i < his.size() && fits.test(his.get(i))
                    ? his.get(i)
                    : Weighted.any(his.stream().filter(fits).toList(), random);
            if (donor != null) {
                values.set(i, mix(values.get(i), donor.value()));
            }
        }
        return values.equals(mother.values()) ? Optional.empty() : Optional.of(mother.withValues(values));
    }

    private Object mix(Object hers, Object his) {
        return hers instanceof String head && his instanceof String tail && random.nextBoolean()
                ? head.substring(0, random.nextInt(head.length() + 1))
                        + tail.substring(random.nextInt(tail.length() + 1))
                : his;
    }

    /** His statements up to one point, then hers, in which one object is now one that he made. */
    private Optional<Driver> ofStatements(Driver mother, Driver father) {
        Driver head = headOf(father, mother.host());
        List<Expr> objects = head.walk()
                .filter(expr -> !Hole.fits(expr.type()) && expr.type().getKind() != TypeKind.VOID)
                .toList();
        List<Variable> locals = head.localsBefore(head.size());
        Expr gift = !locals.isEmpty() && random.nextBoolean()
                ? Weighted.any(locals, random)
                : Weighted.any(objects, random);
        if (gift == null || Snippet.isNull(gift)) {
            return Optional.empty();
        }
        Place place = Weighted.any(
                mother.places().stream()
                        .filter(found -> found.accepts() != null
                                && mother.host().types().assignable(gift.type(), found.accepts()))
                        .toList(),
                random);
        if (place == null) {
            return Optional.empty();
        }
        List<Statement> statements = new ArrayList<>(
                gift.walk().anyMatch(expr -> locals.stream().anyMatch(local -> local.is(expr)))
                        ? head.statements()
                        : List.of());
        statements.addAll(mother.replace(place, gift).statements());
        return statements.size() > MOST_STATEMENTS ? Optional.empty() : Optional.of(mother.with(statements));
    }

    /** What another host can take of a driver's start, with variables and holes of its own. */
    private Driver headOf(Driver father, Host host) {
        int end = father.size() - random.nextInt(Math.min(2, father.size()));
        Map<String, Variable> renamed = new HashMap<>();
        Map<Integer, Integer> holes = new HashMap<>();
        Driver head = Driver.empty(host);
        for (Statement statement : father.statements().subList(0, end)) {
            Variable declared = statement.declared();
            if (statement.role() == Statement.Role.ASSIGN
                    || !statement.value().walk().allMatch(expr -> moves(expr, renamed, father.host(), host))) {
                continue;
            }
            Expr value = Exprs.borrow(statement.value(), hole -> holes.computeIfAbsent(hole.id(), id -> ids.next()))
                    .rewrite(expr ->
                            expr instanceof Variable variable ? renamed.getOrDefault(variable.name(), variable) : expr);
            if (declared != null && host.types().nameable(declared.type(), host.packageName())) {
                var own = Variable.local(declared.preferredName(), ids.next(), declared.type());
                renamed.put(declared.name(), own);
                head = head.append(new Syntax(host).declare(own, value));
            } else if (value instanceof Call) {
                head = head.append(Statement.evaluate(value));
            }
        }
        return head;
    }

    private static boolean moves(Expr node, Map<String, Variable> renamed, Host from, Host to) {
        if (node instanceof Variable variable) {
            return variable.local() ? renamed.containsKey(variable.name()) : from.equals(to);
        }
        Text text = Exprs.textOf(node);
        return from.equals(to) || text == null || !text.bound() || node instanceof Hole;
    }
}
