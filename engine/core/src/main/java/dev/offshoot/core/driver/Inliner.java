package dev.offshoot.core.driver;

import org.jspecify.annotations.Nullable;

/** Writes a variable's value in the one place that uses it. What the seed declares stays, unless an edit replaced it. */
public final class Inliner {
    /** Room on the line for the indentation and the assertion. */
    private static final int MARGIN = 30;

    private Inliner() {}

    /** May change the order of evaluation, so the result must be run again. */
    public static Driver inlineAll(Driver driver) {
        Driver current = driver;
        for (int i = driver.size() - 2; i >= 0; i--) {
            current = inline(current, i);
        }
        return current;
    }

    /** A bare constructor, null or another variable says as much as a name for it. */
    private static boolean isWorthAName(Expr value, @Nullable Variable variable) {
        return !(value instanceof Call call && call.children().isEmpty())
                && !Snippet.isNull(value)
                && !(value instanceof Variable)
                && !misleads(variable);
    }

    /** What the seed expected is now an input. */
    private static boolean misleads(@Nullable Variable variable) {
        return variable != null && variable.preferredName().startsWith("expected");
    }

    private static Driver inline(Driver driver, int index) {
        Statement statement = driver.statements().get(index);
        Variable variable = statement.declared();
        Expr value = statement.value();
        boolean asTheSeedHasIt = statement.origin() != null
                && statement.origin().spelledOut()
                && Exprs.fromSeed(value)
                && isWorthAName(value, variable);
        if (variable == null
                || statement.role() == Statement.Role.RESOURCE
                || asTheSeedHasIt
                || driver.usesOf(variable) != 1) {
            return driver;
        }
        Place use = driver.places().stream()
                .filter(place -> variable.is(place.expr()))
                .findFirst()
                .orElseThrow();
        boolean standsAnywhere = !(value instanceof Snippet) || use.argumentIndex() >= 0;
        if (!standsAnywhere) {
            return driver;
        }
        Driver replaced = driver.replace(use, new Syntax(driver.host()).fitting(value, use));
        String line = Printer.forTest(replaced).statement(replaced.statements().get(use.statement()));
        return !line.contains("{\n")
                        && (misleads(variable)
                                || Text.oneLine(line).length()
                                        <= driver.host().style().width() - MARGIN)
                ? replaced.without(index)
                : driver;
    }
}
