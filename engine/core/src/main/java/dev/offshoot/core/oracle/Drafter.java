package dev.offshoot.core.oracle;

import dev.offshoot.core.bytecode.MethodRef;
import dev.offshoot.core.bytecode.Program;
import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Hole;
import dev.offshoot.core.driver.Ids;
import dev.offshoot.core.execution.Observed;
import dev.offshoot.core.goal.Goals;
import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.source.TypeSystem;
import dev.offshoot.core.template.Duel;
import dev.offshoot.core.template.Lab;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.LdcInsnNode;

/** Settles each case's assertions, and learns all that they kill and what the mutants give in their place. */
record Drafter(Lab lab, Goals goals, Program program, Ids ids) {
    private static final int MOST_MUTANTS = 60;
    private static final int PAIRINGS_TRIED = 3;

    List<Draft> drafts(List<Case> cases, Deadline deadline) {
        List<Case> settled =
                cases.stream().filter(one -> one.best().isPresent()).toList();
        IdentityHashMap<Case, Pairing> pairings = pairings(settled, deadline);
        List<Option> chosen = settled.stream()
                .flatMap(one -> Optional.ofNullable(pairings.get(one))
                        .map(pairing -> Stream.of(pairing.earlier(), pairing.later()))
                        .orElseGet(() -> one.best().stream()))
                .toList();
        var results = lab.runAgainstEach(
                chosen,
                option -> Duel.all(
                                option.trial(),
                                goals.mutantsIn(option.trial().outcome().covered()))
                        .limit(MOST_MUTANTS),
                deadline);
        var fillers = Fillers.in(settled, lab, deadline);
        return settled.stream()
                .map(one -> draftOf(one, pairings.get(one), results, fillers.getOrDefault(one, Set.of())))
                .toList();
    }

    /** A second assertion must kill a mutant that no case's first does, and hold after the first. */
    private IdentityHashMap<Case, Pairing> pairings(List<Case> cases, Deadline deadline) {
        var dead = new BitSet();
        cases.forEach(one -> dead.or(one.best().orElseThrow().kills()));
        IdentityHashMap<Case, List<Pairing>> proposed = new IdentityHashMap<>();
        for (Case one : cases) {
            Option best = one.best().orElseThrow();
            List<Option> adding = one.options.stream()
                    .filter(option ->
                            !BuilderStep.asksIfSame(option.written().focus().value()))
                    // Whatever else looks into the result has shown that it is not null.
                    .filter(option -> !(option.check() instanceof Check.Returns returns
                            && returns.value() instanceof Observed.Other))
                    .filter(option -> option.kills().stream().anyMatch(mutant -> !dead.get(mutant)))
                    .sorted(Comparator.comparingLong((Option option) -> -option.killsBeyond(best))
                            .thenComparingDouble(option -> -option.merit()))
                    .toList();
            proposed.put(
                    one,
                    adding.stream()
                            .flatMap(option -> Pairing.of(best, option, one.driver, ids).stream())
                            .limit(PAIRINGS_TRIED)
                            .toList());
        }
        var trials = lab.runEach(
                cases,
                one -> proposed.getOrDefault(one, List.of()).stream()
                        .map(Pairing::driver)
                        .toList(),
                deadline);
        IdentityHashMap<Case, Pairing> holding = new IdentityHashMap<>();
        for (Case one : cases) {
            proposed.getOrDefault(one, List.of()).stream()
                    .filter(pairing -> Stream.of(pairing.earlier(), pairing.later())
                            .flatMapToInt(option -> option.kills().stream())
                            .anyMatch(mutant -> !dead.get(mutant)))
                    .filter(pairing -> trials.getOrDefault(one, List.of()).stream()
                            .anyMatch(trial -> trial.driver().equals(pairing.driver())
                                    && trial.covers(one.required)
                                    && Judge.sameResult(trial, pairing.later().trial())))
                    .findFirst()
                    .ifPresent(pairing -> {
                        holding.put(one, pairing);
                        dead.or(pairing.earlier().kills());
                        dead.or(pairing.later().kills());
                    });
        }
        return holding;
    }

    private Draft draftOf(
            Case one,
            @Nullable Pairing pairing,
            IdentityHashMap<Option, List<Duel.Result>> results,
            Set<Integer> fillers) {
        Option last = pairing == null ? one.best().orElseThrow() : pairing.later();
        Driver driver = pairing == null ? last.written() : pairing.driver();
        Map<Integer, Option> options = new TreeMap<>(Map.of(driver.size() - 1, last));
        if (pairing != null) {
            options.put(pairing.at(), pairing.earlier());
        }
        var reached = new BitSet();
        Map<Integer, Check> checks = new TreeMap<>();
        options.forEach((statement, option) -> {
            List<Duel.Result> killing = results.getOrDefault(option, List.of()).stream()
                    .filter(option.check()::kills)
                    .toList();
            reached.or(goals.coverageIn(option.trial().outcome().covered()));
            reached.or(option.kills());
            killing.forEach(result -> reached.set(result.duel().mutant()));
            checks.put(statement, option.check().besides(wrongValues(killing, one), causesIn(killing)));
        });
        return new Draft(
                driver,
                checks,
                subjectOf(one).map(call -> withValuesOf(driver, call)).stream().toList(),
                reached,
                fillers);
    }

    /** A library's method that only drives the product, as a stream's {@code collect} does, is not what a test is about. */
    private Optional<Call> subjectOf(Case one) {
        TypeSystem types = one.driver.host().types();
        Predicate<Call> isOurs = call ->
                program.method(types.referenceTo(call.member().element())).isPresent();
        return one.subject
                .filter(isOurs.or(call -> one.aimsAt(call.member().name())))
                .or(() -> one.driver
                        .focus()
                        .value()
                        .walk()
                        .flatMap(
                                expr -> expr instanceof Call call && call.hasReceiver() ? Stream.of(call) : Stream.of())
                        .filter(isOurs)
                        .findFirst())
                .or(() -> one.subject);
    }

    /** An assertion may have needed other arguments than the find had. */
    private static Call withValuesOf(Driver driver, Call call) {
        Map<Integer, Hole> holes = driver.holes().stream().collect(Collectors.toMap(Hole::id, hole -> hole));
        return (Call) call.rewrite(expr -> expr instanceof Hole hole ? holes.getOrDefault(hole.id(), hole) : expr);
    }

    /** What the mutants gave, and then the other texts that the covered methods return. */
    private List<Object> wrongValues(List<Duel.Result> killing, Case one) {
        Stream<Object> ofMutants = killing.stream().flatMap(Drafter::givenIn);
        Stream<Object> returned = one.covering.stream()
                .filter(method -> program.method(method).isPresent())
                .sorted(Comparator.comparing(MethodRef::toString))
                .map(program::code)
                .flatMap(code -> IntStream.range(0, code.size())
                        .filter(index -> code.opcodeAt(index + 1) == Opcodes.ARETURN)
                        .mapToObj(code::at))
                .flatMap(instruction -> instruction instanceof LdcInsnNode constant && constant.cst instanceof String
                        ? Stream.of(constant.cst)
                        : Stream.of());
        return Stream.concat(ofMutants, returned).distinct().toList();
    }

    private Map<String, String> causesIn(List<Duel.Result> killing) {
        Map<String, String> causes = new HashMap<>();
        killing.forEach(result -> givenIn(result)
                .forEach(value -> causes.putIfAbsent(
                        value.toString(),
                        goals.all().get(result.duel().mutant()).id())));
        return causes;
    }

    private static Stream<Object> givenIn(Duel.Result result) {
        Observed value = result.outcome().observed();
        if (value instanceof Observed.Scalar scalar) {
            return Stream.of(scalar.value());
        }
        return value instanceof Observed.Constant constant ? Stream.of(constant.name()) : Stream.of();
    }
}
