package dev.offshoot.core.search;

import dev.offshoot.core.diagnosis.Event;
import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Cost;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.driver.Hole;
import dev.offshoot.core.driver.Host;
import dev.offshoot.core.driver.Mocks;
import dev.offshoot.core.driver.SeedTest;
import dev.offshoot.core.driver.Snippet;
import dev.offshoot.core.execution.Thrown;
import dev.offshoot.core.source.Imports;
import dev.offshoot.core.source.TypeSystem;
import dev.offshoot.core.template.Trial;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.lang.model.type.TypeKind;

/** The exceptions that nobody meant: for each goal one that followed it, and for each place the plainest way to cause one. */
public final class Accidents {
    private static final int FARTHEST_NUMBER = 1_000_000;

    private final Map<Integer, Thrown> afterGoal = new HashMap<>();
    private final Map<String, Trial> byPlace = new TreeMap<>();

    /** The crash that followed when an input got to a goal. */
    public Optional<Thrown> after(int goal) {
        return Optional.ofNullable(afterGoal.get(goal));
    }

    /** Each ends at the statement that throws. */
    public List<Trial> onReasonableInputs() {
        return List.copyOf(byPlace.values());
    }

    void follows(BitSet goals, Thrown thrown) {
        if (Event.of(thrown) != Event.MISUSED_MOCK) {
            goals.stream().forEach(goal -> afterGoal.putIfAbsent(goal, thrown));
        }
    }

    void offer(Trial whole) {
        Thrown thrown = whole.outcome().thrown();
        if (thrown != null && whole.outcome().lastStatement() >= 0 && Event.isAccident(thrown)) {
            var trial = new Trial(whole.driver().first(whole.outcome().lastStatement() + 1), whole.outcome());
            if (isSuspicious(trial)) {
                byPlace.merge(
                        placeOf(thrown),
                        trial,
                        (old, fresh) -> Cost.of(fresh.driver()) < Cost.of(old.driver()) ? fresh : old);
            }
        }
    }

    /** Equal for the same exception from the same line. */
    public static String placeOf(Thrown thrown) {
        return thrown.throwingClass() + ":" + thrown.line() + " "
                + thrown.types().get(0);
    }

    /** Whether the focus crashes on an input that a caller might really pass. */
    private static boolean isSuspicious(Trial trial) {
        Thrown thrown = trial.outcome().thrown();
        if (thrown == null || !trial.threwAtFocus() || thrown.throwingClass() == null || thrown.deliberate()) {
            return false;
        }
        Driver driver = trial.driver();
        Host host = driver.host();
        SeedTest seed = driver.seed();
        boolean expected = seed != null
                && seed.file()
                        .linesOf(seed.method())
                        .contains(Imports.simpleName(thrown.types().get(0)));
        if (expected
                || !isReasonable(driver)
                || String.valueOf(thrown.message()).contains("java.lang.Comparable")) {
            return false;
        }
        List<Expr> arguments = driver.focusCall().map(Call::arguments).orElse(List.of());
        return switch (Event.of(thrown)) {
            // A mock answers null to all that it was not told.
            case NULL_DEREFERENCE ->
                Stream.<Expr>concat(driver.walk(), host.fields().stream()).noneMatch(expr -> Mocks.isMock(expr, host));
            // An index that the caller gave is the caller's fault, and so is an object of the wrong class.
            case INDEX_OUT_OF_RANGE ->
                arguments.stream().noneMatch(argument -> argument.type().getKind() == TypeKind.INT);
            case FAILED_CAST -> driver.walk().noneMatch(Accidents::takesAnyObject);
            case EXCEPTION -> thrown.types().contains(ArithmeticException.class.getName());
            default -> false;
        };
    }

    /** Whether it passes no null, and no number that is negative or huge. */
    public static boolean isReasonable(Driver driver) {
        return driver.walk().noneMatch(Accidents::isUnreasonable);
    }

    private static boolean isUnreasonable(Expr expr) {
        return Snippet.isNull(expr)
                || (expr instanceof Hole hole
                        && !hole.keepsSeedValue()
                        && hole.value() instanceof Number number
                        && !(number.doubleValue() >= 0 && number.doubleValue() <= FARTHEST_NUMBER));
    }

    private static boolean takesAnyObject(Expr expr) {
        return expr instanceof Call call
                && call.member().parameters().stream()
                        .anyMatch(type -> TypeSystem.nameOf(type).equals("java.lang.Object"));
    }
}
