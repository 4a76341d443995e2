package dev.offshoot.core.choice;

import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.driver.Statement;
import dev.offshoot.core.oracle.BuilderStep;
import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.search.Find;
import dev.offshoot.core.template.Lab;
import dev.offshoot.core.template.Trial;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.Stream;

/**
 * A detour is an argument or a builder's step that covers goals of its own on the way to another call. One assertion
 * seldom checks both, so its goals are taken off the find and get a test of their own. Where the other call needs the
 * detour after all, that second test adds nothing and is left out in the end.
 */
final class Detours {
    private final Lab lab;

    Detours(Lab lab) {
        this.lab = lab;
    }

    /** The same finds, each once for every part of it that has goals. */
    List<Cover.Pick<Find>> split(List<Cover.Pick<Find>> picks, Deadline deadline) {
        var trials = lab.runEach(picks, Detours::upToEachCall, deadline);
        List<Cover.Pick<Find>> split = new ArrayList<>();
        for (Cover.Pick<Find> pick : picks) {
            var parts = new Parts(pick, trials.getOrDefault(pick, List.of()));
            parts.goals().forEach(goals -> split.add(new Cover.Pick<>(pick.item(), goals)));
        }
        return split;
    }

    /** For each call inside the focus, a driver that makes only that one. */
    private static List<Driver> upToEachCall(Cover.Pick<Find> pick) {
        Driver driver = pick.item().driver();
        Statement focus = driver.focus();
        boolean mayDetour = pick.gained().cardinality() > 1
                && focus.value()
                        .walk()
                        .anyMatch(parent ->
                                parent.children().stream().anyMatch(child -> isDetour(child, parent, driver)));
        return focus.value()
                .walk()
                .skip(1)
                .filter(expr -> mayDetour && expr instanceof Call)
                .map(call -> driver.set(driver.size() - 1, Statement.evaluate(call)))
                .toList();
    }

    @SuppressWarnings("ReferenceEquality") // An equal expression may be both the receiver and an argument.
    private static boolean isDetour(Expr expr, Expr parent, Driver driver) {
        boolean isReceiver = parent instanceof Call outer && outer.receiver() == expr;
        return expr instanceof Call call
                && (!isReceiver || BuilderStep.of(call, driver.host().types()).isPresent());
    }

    /** Deals one find's goals out to its calls, in the order in which they run. */
    private static final class Parts {
        private final Driver driver;
        private final IdentityHashMap<Expr, BitSet> coveredUpTo = new IdentityHashMap<>();
        private final BitSet undealt;
        private final List<BitSet> ofDetours = new ArrayList<>();

        Parts(Cover.Pick<Find> pick, List<Trial> trials) {
            driver = pick.item().driver();
            undealt = (BitSet) pick.gained().clone();
            trials.stream()
                    .filter(Trial::returned)
                    .forEach(trial ->
                            coveredUpTo.put(trial.driver().focus().value(), trial.coveredBy(driver.size() - 1)));
        }

        List<BitSet> goals() {
            BitSet last = deal(driver.focus().value());
            last.or(undealt);
            return Stream.concat(Stream.of(last), ofDetours.stream())
                    .filter(goals -> !goals.isEmpty())
                    .toList();
        }

        /** The goals of an expression and of the receivers that it cannot do without. */
        private BitSet deal(Expr expr) {
            var own = new BitSet();
            for (Expr child : expr.children()) {
                BitSet ofChild = deal(child);
                if (isDetour(child, expr, driver)) {
                    ofDetours.add(ofChild);
                } else {
                    own.or(ofChild);
                }
            }
            var reached = (BitSet) undealt.clone();
            reached.and(coveredUpTo.getOrDefault(expr, new BitSet()));
            undealt.andNot(reached);
            own.or(reached);
            return own;
        }
    }
}
