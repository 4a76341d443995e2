package dev.offshoot.core.patch;

import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.driver.Host;
import dev.offshoot.core.driver.Printer;
import dev.offshoot.core.execution.Observed;
import dev.offshoot.core.execution.Thrown;
import java.util.List;
import javax.lang.model.type.TypeVariable;

/** How one assertion library says things. */
interface AssertionStyle {

    /** A statement, with its semicolon. */
    String returns(Expr actual, String code, Observed value);

    /** Whole lines, not indented. */
    List<String> raises(String code, Thrown thrown);

    static AssertionStyle of(Host host, Printer printer, Expectations expected) {
        return host.style().fluent() ? new AssertJStyle(printer, expected) : new JUnitStyle(host, printer, expected);
    }

    /** Whether a call that throws is written in a lambda, where it needs no {@code throws} clause. */
    static boolean takesLambdas(Host host) {
        return host.style().fluent() || JUnitStyle.hasAssertThrows(host);
    }

    /** Whether the call's result type is inferred, so that an overloaded assertion cannot tell what it is given. */
    static boolean isInferred(Expr actual) {
        return actual instanceof Call call
                && call.member().element().getReturnType() instanceof TypeVariable variable
                && call.member().element().getTypeParameters().contains(variable.asElement());
    }
}
