package dev.offshoot.core.diagnosis;

import dev.offshoot.core.bytecode.Program;
import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Expr;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;

/**
 * What the product's code says about getting one step nearer to a goal.
 *
 * @param entries the calls that lead to the goal's method
 * @param namesOnTheWay the names of all methods that lead there
 * @param writers the calls that change a field which the missed condition reads
 * @param testsForNull whether that condition compares with null
 * @param caught the exceptions whose handler holds the goal, by internal name
 */
public record Clues(
        Weighted<ExecutableElement> entries,
        Set<String> namesOnTheWay,
        Weighted<ExecutableElement> writers,
        Influence influence,
        boolean testsForNull,
        List<String> caught) {

    public static final Clues NONE = new Clues(
            new Weighted<>(),
            Set.of(),
            new Weighted<>(),
            new Influence(new Flows(Program.of(List.of()))),
            false,
            List.of());

    public boolean leadsThere(Expr expr) {
        return expr.walk()
                .anyMatch(node -> node instanceof Call call
                        && namesOnTheWay.contains(call.member().name()));
    }

    /** Which calls lead to the goal, and nothing about why it is missed. */
    public Clues onlyTheWayThere() {
        return new Clues(entries, namesOnTheWay, NONE.writers, NONE.influence, false, List.of());
    }
}
