package dev.offshoot.core.supply;

import dev.offshoot.core.diagnosis.Weighted;
import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.driver.Exprs;
import dev.offshoot.core.driver.Hole;
import dev.offshoot.core.driver.Mocks;
import dev.offshoot.core.driver.Place;
import dev.offshoot.core.driver.Printer;
import dev.offshoot.core.driver.Snippet;
import dev.offshoot.core.source.TypeSystem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/** Expressions that the project's own tests write, and those of the tests found so far. */
final class Donors implements Source {
    private static final int MOST_OF_A_KIND = 60;
    private static final int LARGEST = 14;

    private final TypeSystem types;
    private final Set<String> known = new HashSet<>();
    private final Map<String, List<Expr>> byType = new HashMap<>();
    private final Map<String, List<Object>> valuesByParameter = new HashMap<>();

    Donors(TypeSystem types) {
        this.types = types;
    }

    void add(Driver driver) {
        Printer printer = Printer.forTest(driver);
        for (Place place : driver.places()) {
            Expr expr = place.expr();
            if (expr instanceof Hole hole && place.parent() instanceof Call call && place.argumentIndex() >= 0) {
                String name = call.member().parameterName(place.argumentIndex());
                if (known.add(name + "=" + hole.value())) {
                    keep(valuesByParameter, name, hole.value());
                }
            } else if (isWorthKeeping(expr) && known.add(printer.expr(expr))) {
                if (expr.type().getKind() == TypeKind.ARRAY) {
                    keep(byType, TypeSystem.nameOf(expr.type()), expr);
                }
                types.supertypesOf(expr.type())
                        .forEach(
                                parent -> keep(byType, parent.getQualifiedName().toString(), expr));
            }
        }
    }

    /** The values that tests pass to parameters of this name. */
    List<Object> valuesFor(String parameter) {
        return valuesByParameter.getOrDefault(parameter, List.of());
    }

    @Override
    public double weight() {
        return 3;
    }

    @Override
    public @Nullable Expr make(Wish wish, Maker maker) {
        List<Expr> all = byType.getOrDefault(TypeSystem.nameOf(wish.type()), List.of());
        Expr one = Weighted.any(all, maker.random());
        Expr other = Weighted.any(all, maker.random());
        if (one == null || other == null) {
            return null;
        }
        Expr smaller = one.walk().count() <= other.walk().count() ? one : other;
        boolean usable = types.assignable(smaller.type(), wish.type())
                && !(wish.receiver()
                        && smaller instanceof Snippet snippet
                        && !snippet.children().isEmpty())
                && smaller.walk()
                        .allMatch(part -> !(part instanceof Call call)
                                || maker.mayCall(call.member().element()));
        return usable ? Exprs.borrow(smaller, maker.supply().ids()) : null;
    }

    private static boolean isWorthKeeping(Expr expr) {
        return !expr.type().getKind().isPrimitive()
                && !Hole.fits(expr.type())
                && !Snippet.isNull(expr)
                && Exprs.portable(expr)
                // Outside a stub, a matcher is a null that spoils the next call of Mockito.
                && expr.walk().noneMatch(part -> Mocks.isOfMockito(part) && !isMockCall(part))
                && expr.walk().count() <= LARGEST
                && expr.walk()
                        .map(Exprs::textOf)
                        .noneMatch(text -> text != null && text.gaps().stream().anyMatch(gap -> gap.contains(";")));
    }

    private static boolean isMockCall(Expr expr) {
        return expr instanceof Call call && call.member().name().equals("mock");
    }

    /** When a list is full, newcomers overwrite its second half in turn. */
    private <T> void keep(Map<String, List<T>> lists, String key, T item) {
        List<T> list = lists.computeIfAbsent(key, absent -> new ArrayList<>());
        if (list.size() < MOST_OF_A_KIND) {
            list.add(item);
        } else {
            list.set(MOST_OF_A_KIND / 2 + known.size() % (MOST_OF_A_KIND / 2), item);
        }
    }
}
