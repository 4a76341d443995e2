package dev.offshoot.core.template;

import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.driver.Exprs;
import dev.offshoot.core.driver.Text;
import dev.offshoot.core.execution.Observed;
import dev.offshoot.core.goal.Goal;
import dev.offshoot.core.source.TypeSystem;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A dump is a {@code toString} that lists an object's contents. It changes with every field and with its wording, so
 * it is asserted only by a test of {@code toString} itself, or for want of anything else.
 */
public final class Dumps {
    private static final Pattern LISTING = Pattern.compile("[=\\n]|: |^[\\[{]|^(class|interface) |.{41}");

    private Dumps() {}

    /** Whether a run shows a dump, though none of the goals that it is there for lies in a {@code toString}. */
    public static boolean isBesideThePoint(Trial trial, List<Goal> goals) {
        return goals.stream().noneMatch(goal -> goal.method().name().equals("toString")) && shownBy(trial);
    }

    private static boolean shownBy(Trial trial) {
        Expr focus = trial.driver().focus().value();
        return endsInToString(focus)
                && !isText(focus.children().get(0), trial.driver().host().types())
                && trial.outcome().observed() instanceof Observed.Scalar scalar
                && LISTING.matcher(scalar.value().toString()).find();
    }

    private static boolean endsInToString(Expr expr) {
        Text text = Exprs.textOf(expr);
        return expr.children().size() == 1
                && (expr instanceof Call call
                        ? call.hasReceiver() && call.member().name().equals("toString")
                        : text != null && text.gaps().equals(List.of("", ".toString()")));
    }

    /** A buffer's text is its value, and so is that of a URL or a date, but not that of a container. */
    private static boolean isText(Expr object, TypeSystem types) {
        return types.isA(object.type(), "java.lang.CharSequence")
                || types.isA(object.type(), "java.lang.Appendable")
                || types.isA(object.type(), "java.io.OutputStream")
                || TypeSystem.classOf(object.type())
                        .filter(type ->
                                types.isJdk(type) && type.getTypeParameters().isEmpty())
                        .filter(type -> !type.getSimpleName().toString().matches("Object|Properties"))
                        .isPresent();
    }
}
