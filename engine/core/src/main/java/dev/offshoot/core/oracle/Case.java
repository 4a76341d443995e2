package dev.offshoot.core.oracle;

import dev.offshoot.core.bytecode.MethodRef;
import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.goal.Goal;
import dev.offshoot.core.source.TypeSystem;
import dev.offshoot.core.template.Dumps;
import dev.offshoot.core.template.Trial;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.type.TypeKind;

/** A driver, the goals that it is there for, and the assertions found for it so far. */
public final class Case {
    final Driver driver;
    final BitSet required;
    /** The call that the test is about: its last, unless that only fetches what a call with one of its goals left. */
    final Optional<Call> subject;

    /** The subject, if it is one. */
    final Optional<BuilderStep> step;

    final BitSet targets = new BitSet();
    final Set<MethodRef> covering = new HashSet<>();
    private final List<Goal> purpose;

    final List<Option> options = new ArrayList<>();
    List<Observation> next;

    /**
     * @param required what it must go on covering
     * @param targets those, and the mutants that it is known to kill
     */
    public Case(Driver driver, BitSet required, List<Goal> targets) {
        this.driver = driver;
        this.required = required;
        this.purpose = targets;
        targets.forEach(goal -> {
            this.targets.set(goal.index());
            covering.add(goal.method());
        });
        TypeSystem types = driver.host().types();
        // An accessor's mutant dies on the way, and does not make the accessor the subject.
        Set<MethodRef> aimedAt = targets.stream()
                .filter(goal -> !goal.isMutant() || targets.stream().allMatch(Goal::isMutant))
                .map(Goal::method)
                .collect(Collectors.toSet());
        Optional<Call> telling = driver.focusCall()
                .filter(call -> !call.arguments().isEmpty()
                        || call.type().getKind() == TypeKind.VOID
                        || aimedAt.stream()
                                .anyMatch(method ->
                                        method.name().equals(call.member().name())));
        subject = telling.isPresent()
                ? telling
                : IntStream.range(0, driver.size())
                        .mapToObj(i -> driver.statements().get(driver.size() - 1 - i))
                        .flatMap(statement -> statement.value().walk())
                        .flatMap(expr -> expr instanceof Call call ? Stream.of(call) : Stream.of())
                        .filter(call ->
                                aimedAt.contains(types.referenceTo(call.member().element())))
                        .findFirst()
                        .or(driver::focusCall);
        step = subject.flatMap(call -> BuilderStep.of(call, types));
        next = List.of(Observers.ofResult(driver, step).orElse(new Observation(driver, 0, null)));
        driver.focusCall()
                .ifPresent(call -> covering.add(
                        driver.host().types().referenceTo(call.member().element())));
    }

    /** Whether a run shows a dump that the test is not about. Such a one earns nothing for the mutants that it kills. */
    boolean isBesideThePoint(Trial trial) {
        return Dumps.isBesideThePoint(trial, purpose);
    }

    boolean aimsAt(String methodName) {
        return purpose.stream().anyMatch(goal -> goal.method().name().equals(methodName));
    }

    Optional<Option> best() {
        return options.stream().max(Comparator.comparingDouble(Option::score));
    }

    boolean hasGoodOption() {
        return options.stream().anyMatch(option -> option.merit() >= Judge.GOOD_ENOUGH);
    }

    BitSet killed() {
        var killed = new BitSet();
        options.forEach(option -> killed.or(option.kills()));
        return killed;
    }
}
