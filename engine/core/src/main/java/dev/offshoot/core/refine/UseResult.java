package dev.offshoot.core.refine;

import dev.offshoot.core.diagnosis.Diagnosis;
import dev.offshoot.core.diagnosis.Weighted;
import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Hoisted;
import dev.offshoot.core.driver.Hole;
import dev.offshoot.core.driver.Place;
import dev.offshoot.core.driver.Statement;
import dev.offshoot.core.source.TypeSystem;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Calls a method on what the focus returns: the way into iterators, builders' products, lambdas and hidden classes. */
final class UseResult implements Edit {
    private static final Set<String> CONSUMING = Set.of("next", "hasNext", "iterator", "count", "read", "close", "get");

    @Override
    public double aptness(Diagnosis diagnosis) {
        return 0.7;
    }

    @Override
    public @Nullable Driver apply(Attempt attempt) {
        Driver driver = attempt.driver();
        Place result = attempt.pickPlace(
                place -> place.statement() == driver.size() - 1 && place.path().isEmpty());
        TypeElement type =
                result == null ? null : TypeSystem.classOf(result.expr().type()).orElse(null);
        if (result == null || type == null || Hole.fits(type.asType())) {
            return null;
        }
        ExecutableElement method = Weighted.of(attempt.types().methodsOf(type), found -> weightOf(found, attempt))
                .pick(attempt.random());
        Hoisted hoisted = attempt.hoist(result);
        if (method == null || hoisted == null) {
            return null;
        }
        Call call = attempt.on(hoisted.driver()).makerAt(driver.size()).call(method, hoisted.variable());
        return call == null ? null : hoisted.driver().append(Statement.evaluate(call));
    }

    private static double weightOf(ExecutableElement method, Attempt attempt) {
        String name = method.getSimpleName().toString();
        if (!TypeSystem.needsReceiver(method)) {
            return 0;
        }
        if (attempt.clues().namesOnTheWay().contains(name)) {
            return name.equals(attempt.diagnosis().goal().method().name()) ? 20 : 5;
        }
        boolean functional = attempt.types().packageOf(method).equals("java.util.function")
                && method.getModifiers().contains(Modifier.ABSTRACT);
        return !attempt.types().isJdk(method) || functional || CONSUMING.contains(name) ? 1 : 0;
    }
}
