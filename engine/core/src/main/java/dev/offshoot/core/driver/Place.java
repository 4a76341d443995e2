package dev.offshoot.core.driver;

import java.util.ArrayList;
import java.util.List;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * Where an expression stands in a driver.
 *
 * @param path the child to take at each level, from the statement's value down
 * @param accepts the type that a replacement must have; null where it cannot be replaced
 */
public record Place(
        int statement,
        List<Integer> path,
        Expr expr,
        @Nullable Expr parent,
        @Nullable TypeMirror accepts) {

    public boolean isReceiver() {
        return parent instanceof Call call && call.hasReceiver() && path.get(path.size() - 1) == 0;
    }

    /** Its position among its call's arguments; negative when it is no argument. */
    public int argumentIndex() {
        return parent instanceof Call call ? path.get(path.size() - 1) - (call.hasReceiver() ? 1 : 0) : -1;
    }

    static void collect(Place place, List<Place> into) {
        into.add(place);
        List<Expr> children = place.expr.children();
        for (int i = 0; i < children.size(); i++) {
            List<Integer> path = new ArrayList<>(place.path);
            path.add(i);
            collect(new Place(place.statement, path, children.get(i), place.expr, accepted(place.expr, i)), into);
        }
    }

    private static @Nullable TypeMirror accepted(Expr parent, int child) {
        if (parent instanceof Call call) {
            int argument = child - (call.hasReceiver() ? 1 : 0);
            if (Mocks.isOfMockito(call)) {
                // Of a stub, only the answer is an input.
                return argument == 0 && call.member().name().matches("(then|will)Return")
                        ? Mocks.askedIn(Statement.evaluate(call))
                                .map(Call::type)
                                .orElse(null)
                        : null;
            }
            return argument < 0 ? call.children().get(0).type() : call.parameterType(argument);
        }
        if (parent instanceof Snippet snippet) {
            // What an edit wrapped, such as a stub's answer. Of the seed's operators, nothing says what else would fit.
            boolean wraps =
                    !snippet.text().fromSeed() && !snippet.text().gaps().get(0).isEmpty();
            Expr last = snippet.children().get(child);
            return wraps && child == snippet.children().size() - 1 && !(last instanceof Variable) ? last.type() : null;
        }
        return parent instanceof Items items ? items.itemType() : null;
    }
}
