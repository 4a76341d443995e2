package dev.offshoot.core.patch;

import dev.offshoot.core.driver.Cost;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Host;
import dev.offshoot.core.goal.Goals;
import dev.offshoot.core.oracle.Draft;
import dev.offshoot.core.oracle.Oracles;
import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.search.Find;
import dev.offshoot.core.search.Finds;
import dev.offshoot.core.seed.Hosts;
import dev.offshoot.core.shrink.Shrinker;
import dev.offshoot.core.source.TypeSystem;
import dev.offshoot.core.template.Lab;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** From the search's finds to the drafts worth delivering: picks a cover, shrinks it, and gives each test its assertion. */
public final class Composer {
    private static final int PASSES = 3;

    private final Lab lab;
    private final Goals goals;
    private final Oracles oracles;
    private final Hosts hosts;
    private final @Nullable Shrinker shrinker;
    private final Set<Find> used = Collections.newSetFromMap(new IdentityHashMap<>());
    private final List<Draft> drafts = new ArrayList<>();

    /**
     * Starts with no drafts.
     *
     * @param shrinker null to deliver finds as they are, neither cut down nor joined
     */
    public Composer(Lab lab, Goals goals, Oracles oracles, Hosts hosts, @Nullable Shrinker shrinker) {
        this.shrinker = shrinker;
        this.lab = lab;
        this.goals = goals;
        this.oracles = oracles;
        this.hosts = hosts;
    }

    /** How many finds {@link #polish} would take on now. */
    public int pending(Finds finds) {
        return picks(finds).size();
    }

    /** Makes drafts for the goals that have none. A find that does not repeat, or shows nothing, gives way to another. */
    public void polish(Finds finds, Deadline deadline) {
        for (int pass = 0; pass < PASSES && !deadline.expired(); pass++) {
            List<Cover.Pick<Find>> picks = picks(finds);
            if (picks.isEmpty()) {
                return;
            }
            picks.forEach(pick -> used.add(pick.item()));
            List<Shrinker.Work> works = picks.stream()
                    .map(pick -> new Shrinker.Work(pick.item().driver(), pick.gained(), homeOf(pick.item())))
                    .toList();
            if (shrinker != null) {
                shrinker.shrink(
                        works,
                        deadline.keepingBack(
                                deadline.remaining().multipliedBy(2).dividedBy(5)));
            }
            List<Oracles.Case> cases = works.stream()
                    .flatMap(work -> work.result().map(driver -> new Oracles.Case(driver, work.required())).stream())
                    .toList();
            oracles.choose(cases, deadline);
            cases.forEach(one -> one.draft().ifPresent(drafts::add));
        }
    }

    /** The goals that some draft covers. */
    public BitSet drafted() {
        var covered = new BitSet();
        drafts.forEach(draft -> covered.or(draft.goals()));
        return covered;
    }

    /** Best first, with none that adds nothing. */
    public List<Draft> finish(Deadline deadline) {
        List<Draft> needed = Cover.irredundant(drafts, Draft::goals, draft -> Cost.of(draft.driver()), goals);
        return shrinker == null
                ? needed
                : Cover.irredundant(
                        new Merger(lab, goals, deadline).merge(needed),
                        Draft::goals,
                        draft -> Cost.of(draft.driver()),
                        goals);
    }

    private List<Cover.Pick<Find>> picks(Finds finds) {
        List<Find> unused =
                finds.all().stream().filter(find -> !used.contains(find)).toList();
        return Cover.greedy(unused, Find::goals, Find::cost, drafted(), goals);
    }

    /** With the tests of the class that the focus calls, if the change is in that class; else with the goal's. */
    private Optional<Host> homeOf(Find find) {
        Driver driver = find.driver();
        List<String> owners = find.goals().stream()
                .mapToObj(goal -> goals.all().get(goal).method().owner())
                .toList();
        if (owners.stream().anyMatch(driver.host()::isNamedFor)) {
            return Optional.empty();
        }
        String called = driver.focusCall()
                .map(call -> call.receiver() == null
                        ? call.member().owner()
                        : TypeSystem.classOf(call.receiver().type())
                                .orElse(call.member().owner()))
                .filter(type -> !driver.host().types().isJdk(type))
                .map(driver.host().types()::internalName)
                .orElse(owners.get(0));
        return hosts.homeOf(called).filter(home -> !home.isNew() || owners.contains(called));
    }
}
