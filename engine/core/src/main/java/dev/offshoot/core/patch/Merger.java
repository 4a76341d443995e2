package dev.offshoot.core.patch;

import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Hole;
import dev.offshoot.core.driver.Variable;
import dev.offshoot.core.execution.Observed;
import dev.offshoot.core.oracle.Check;
import dev.offshoot.core.oracle.Draft;
import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.template.Lab;
import dev.offshoot.core.template.Trial;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Joins tests that set up the same way and ask the same method, so that the set-up is written once. */
final class Merger {
    private static final int MOST_CHECKS = 3;

    private final Lab lab;
    private final Deadline deadline;

    Merger(Lab lab, Deadline deadline) {
        this.lab = lab;
        this.deadline = deadline;
    }

    List<Draft> merge(List<Draft> drafts) {
        Map<Object, List<Draft>> alike = new LinkedHashMap<>();
        for (Draft draft : drafts) {
            alike.computeIfAbsent(keyOf(draft).orElse(alike.size()), key -> new ArrayList<>())
                    .add(draft);
        }
        List<List<Draft>> groups = new ArrayList<>();
        for (List<Draft> all : alike.values()) {
            for (int from = 0; from < all.size(); from += MOST_CHECKS) {
                groups.add(List.copyOf(all.subList(from, Math.min(all.size(), from + MOST_CHECKS))));
            }
        }
        var trials = lab.runEach(groups, Merger::growing, deadline);
        return groups.stream()
                .flatMap(group -> joined(group, trials.getOrDefault(group, List.of()))
                        .map(Stream::of)
                        .orElse(group.stream()))
                .toList();
    }

    /** Empty for a test of an exception, which stands alone. */
    private static Optional<Object> keyOf(Draft draft) {
        Driver driver = draft.driver();
        if (draft.subject() == null || !(checkOf(draft) instanceof Check.Returns)) {
            return Optional.empty();
        }
        return Optional.of(List.of(
                draft.subject().member().owner(),
                draft.subject().member().name(),
                Lab.fingerprint(driver.first(driver.size() - 1))));
    }

    /** The first test with the second's check added, then with the third's too. */
    private static List<Driver> growing(List<Draft> group) {
        List<Driver> drivers = new ArrayList<>();
        Driver joined = group.get(0).driver();
        List<Variable> locals = joined.localsBefore(joined.size());
        int nextHole = -1;
        for (Draft draft : group.subList(1, group.size())) {
            Driver other = draft.driver();
            List<String> names = other.localsBefore(other.size()).stream()
                    .map(Variable::name)
                    .toList();
            Map<Integer, Integer> holes = new HashMap<>();
            for (Hole hole : other.holes()) {
                holes.put(hole.id(), nextHole--);
            }
            joined = joined.append(other.focus().with(other.focus().value().rewrite(expr -> {
                if (expr instanceof Hole hole) {
                    return new Hole(holes.getOrDefault(hole.id(), hole.id()), hole.type(), hole.value(), hole.origin());
                }
                return expr instanceof Variable variable && variable.local()
                        ? locals.get(names.indexOf(variable.name()))
                        : expr;
            })));
            drivers.add(joined);
        }
        return drivers;
    }

    /** Empty unless every check holds after those before it, and no goal is lost. */
    private static Optional<Draft> joined(List<Draft> group, List<Trial> trials) {
        if (trials.isEmpty() || trials.size() != group.size() - 1) {
            return Optional.empty();
        }
        Map<Integer, Check> checks = new TreeMap<>(group.get(0).checks());
        Trial last = trials.get(trials.size() - 1);
        for (int i = 0; i < trials.size(); i++) {
            Trial trial = trials.get(i);
            Check check = checkOf(group.get(i + 1));
            Observed value = trial.outcome().observed();
            if (!trial.returned() || value == null || !check.equals(new Check.Returns(value))) {
                return Optional.empty();
            }
            checks.put(trial.driver().size() - 1, check);
        }
        return group.stream().allMatch(draft -> last.covers(draft.goals()))
                ? Optional.of(new Draft(
                        last.driver(),
                        checks,
                        group.get(0).subject(),
                        last.outcome().covered()))
                : Optional.empty();
    }

    private static Check checkOf(Draft draft) {
        return draft.checks().values().iterator().next();
    }
}
