package dev.offshoot.core.choice;

import com.github.javaparser.ast.expr.MethodCallExpr;
import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Hole;
import dev.offshoot.core.driver.Host;
import dev.offshoot.core.driver.Statement;
import dev.offshoot.core.driver.Style;
import dev.offshoot.core.driver.Variable;
import dev.offshoot.core.execution.Observed;
import dev.offshoot.core.goal.Goals;
import dev.offshoot.core.naming.Words;
import dev.offshoot.core.oracle.Check;
import dev.offshoot.core.oracle.Draft;
import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.source.Member;
import dev.offshoot.core.template.Lab;
import dev.offshoot.core.template.Trial;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Joins tests that set up the same way and ask the same method, so that the set-up is written once. */
final class Merger {
    private static final int MOST_CHECKS = 4;
    /** Lines that share nothing read like a table, which bears more. */
    private static final int MOST_INDEPENDENT_CHECKS = 6;

    private static final int LONGEST_SIBLING_NAME = 24;

    private final Lab lab;
    private final Goals goals;
    private final Deadline deadline;

    Merger(Lab lab, Goals goals, Deadline deadline) {
        this.goals = goals;
        this.lab = lab;
        this.deadline = deadline;
    }

    List<Draft> merge(List<Draft> drafts) {
        Map<Boolean, List<List<Draft>>> bySubject = grouped(drafts, draft -> keyOf(draft, Member::name)).stream()
                .collect(Collectors.partitioningBy(group -> group.size() == 1 && isTableRow(group.get(0))));
        List<List<Draft>> groups = new ArrayList<>(bySubject.getOrDefault(false, List.of()));
        groups.addAll(grouped(
                bySubject.getOrDefault(true, List.of()).stream()
                        .map(group -> group.get(0))
                        .toList(),
                draft -> keyOf(draft, Merger::familyOf)));
        var trials = lab.runEach(groups, group -> standsAlone(group.get(0)) ? List.of() : growing(group), deadline);
        return groups.stream()
                .flatMap(group -> (standsAlone(group.get(0))
                                ? sideBySide(group)
                                : joined(group, trials.getOrDefault(group, List.of())))
                        .map(Stream::of)
                        .orElse(group.stream()))
                .toList();
    }

    /** In parts of even size, none over the most. */
    private static List<List<Draft>> grouped(List<Draft> drafts, Function<Draft, Optional<Object>> keyOf) {
        Map<Object, List<Draft>> alike = new LinkedHashMap<>();
        drafts.forEach(draft -> alike.computeIfAbsent(keyOf.apply(draft).orElse(alike.size()), key -> new ArrayList<>())
                .add(draft));
        List<List<Draft>> groups = new ArrayList<>();
        for (List<Draft> all : alike.values()) {
            // Calls of one overload stay together.
            all.sort(Comparator.comparing(draft -> draft.subjects().stream()
                    .map(call -> call.member().element().toString())
                    .findFirst()
                    .orElse("")));
            int most = standsAlone(all.get(0)) ? MOST_INDEPENDENT_CHECKS : MOST_CHECKS;
            int parts = (all.size() + most - 1) / most;
            IntStream.range(0, parts)
                    .forEach(part ->
                            groups.add(all.subList(part * all.size() / parts, (part + 1) * all.size() / parts)));
        }
        return groups;
    }

    /** One-line tests of sibling methods read like a table. */
    private static boolean isTableRow(Draft draft) {
        Call subject = draft.subject();
        return subject != null
                && draft.driver().size() == 1
                && !subject.member().isConstructor()
                && subject.member().name().length() <= LONGEST_SIBLING_NAME
                && !hasRowsFor(draft.driver().host(), subject.member().name());
    }

    /** Whether a parameterized test calls the method; a row of that is shorter still. */
    private static boolean hasRowsFor(Host host, String method) {
        return host.declaration().getMethods().stream()
                .filter(test -> test.getParameters().isNonEmpty() && Style.isTest(test, host.framework()))
                .flatMap(test -> test.findAll(MethodCallExpr.class).stream())
                .anyMatch(call -> call.getNameAsString().equals(method));
    }

    /** Siblings are accessors, start with the same verb, or else have the same signature. */
    private static String familyOf(Member method) {
        String verb = Words.in(method.name()).get(0).replaceFirst("^(is|has|set)$", "get");
        return verb.matches("get|create|parse|to|with|add") ? verb : method.parameters() + " " + method.result();
    }

    /** Tests of exceptions join only each other, and only if they share no object, since they are not run together here. */
    private static Optional<Object> keyOf(Draft draft, Function<Member, String> kin) {
        Driver driver = draft.driver();
        Call subject = draft.subject();

        boolean throwing = checkOf(draft) instanceof Check.Throws;
        if (subject == null
                || draft.checks().size() > 1
                || (driver.growsFromRows()
                        && hasRowsFor(driver.host(), subject.member().name()))
                || checkOf(draft) instanceof Check.Calls
                || (throwing && !standsAlone(draft))) {
            return Optional.empty();
        }
        Member member = subject.member();
        return Optional.of(List.of(
                member.owner(),
                kin.apply(member),
                throwing,
                standsAlone(draft),
                Lab.fingerprint(driver.first(driver.size() - 1))));
    }

    /** The first test with the second's check added, then with the next one's too. */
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
            // What another seed had here would mean nothing beside the first test's.
            Statement check = Objects.equals(other.seed(), joined.seed())
                    ? other.focus()
                    : other.focus().from(null);
            joined = joined.append(check.with(other.focus().value().rewrite(expr -> {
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

    /** Lines that share no object cannot disturb each other, so they need no run together. */
    private static Optional<Draft> sideBySide(List<Draft> group) {
        return growing(group).stream().reduce((shorter, longer) -> longer).map(driver -> asOne(group, driver));
    }

    /** Empty unless every value is the same after the checks before it, and no goal is lost. */
    private Optional<Draft> joined(List<Draft> group, List<Trial> trials) {
        if (trials.isEmpty() || trials.size() != group.size() - 1) {
            return Optional.empty();
        }
        for (int i = 0; i < trials.size(); i++) {
            Observed value = trials.get(i).outcome().observed();
            if (!trials.get(i).returned()
                    || !(checkOf(group.get(i + 1)) instanceof Check.Returns expected
                            && expected.value().equals(value))) {
                return Optional.empty();
            }
        }
        Trial last = trials.get(trials.size() - 1);
        return Optional.of(asOne(group, last.driver())).filter(draft -> last.covers(goals.coverageIn(draft.goals())));
    }

    private static Draft asOne(List<Draft> group, Driver joined) {
        Map<Integer, Check> checks = new TreeMap<>();
        var covered = new BitSet();
        for (int i = 0; i < group.size(); i++) {
            checks.put(joined.size() - group.size() + i, checkOf(group.get(i)));
            covered.or(group.get(i).goals());
        }
        return new Draft(
                joined,
                checks,
                group.stream().flatMap(draft -> draft.subjects().stream()).toList(),
                covered,
                group.get(0).fillers());
    }

    private static boolean standsAlone(Draft draft) {
        return draft.driver().size() == 1 && draft.driver().walk().noneMatch(Variable.class::isInstance);
    }

    private static Check checkOf(Draft draft) {
        return draft.checks().values().iterator().next();
    }
}
