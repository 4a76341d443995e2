package dev.offshoot.core.choice;

import dev.offshoot.core.bytecode.ClassNames;
import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Cost;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Host;
import dev.offshoot.core.goal.Goal;
import dev.offshoot.core.goal.Goals;
import dev.offshoot.core.oracle.Case;
import dev.offshoot.core.oracle.Draft;
import dev.offshoot.core.oracle.Oracles;
import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.search.Find;
import dev.offshoot.core.search.Finds;
import dev.offshoot.core.seed.Hosts;
import dev.offshoot.core.shrink.Shrinker;
import dev.offshoot.core.source.TypeSystem;
import dev.offshoot.core.template.Duel;
import dev.offshoot.core.template.Dumps;
import dev.offshoot.core.template.Lab;
import dev.offshoot.core.template.Trial;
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
    private static final double WEAK = 10;
    private static final int MOST_KILLS_KEPT = 12;

    private final Lab lab;
    private final Goals goals;
    private final Oracles oracles;
    private final Hosts hosts;
    private final NamedConstants constants;
    private final @Nullable Shrinker shrinker;
    private final Set<Find> used = Collections.newSetFromMap(new IdentityHashMap<>());
    private final List<Draft> drafts = new ArrayList<>();

    /** A find that is being made a test of: the goals that it must keep, and all that it was picked for. */
    private record Job(Shrinker.Work work, BitSet required, List<Goal> targets) {}

    /**
     * Starts with no drafts.
     *
     * @param shrinker null to deliver finds as they are, neither cut down nor joined
     */
    public Composer(
            Lab lab, Goals goals, Oracles oracles, Hosts hosts, NamedConstants constants, @Nullable Shrinker shrinker) {
        this.constants = constants;
        this.shrinker = shrinker;
        this.lab = lab;
        this.goals = goals;
        this.oracles = oracles;
        this.hosts = hosts;
    }

    /** How many finds {@link #polish} would take on now. */
    public int pending(Finds finds) {
        return picks(finds, false).size();
    }

    /** Makes drafts for the goals that have none. A find that does not repeat, or shows nothing, gives way to another. */
    public void polish(Finds finds, Deadline deadline) {
        for (int pass = 0; pass < PASSES && !deadline.expired(); pass++) {
            List<Cover.Pick<Find>> picks = picks(finds, pass > 0);
            picks.forEach(pick -> used.add(pick.item()));
            BitSet alive = goals.mutantsIn(undrafted());
            List<Job> jobs =
                    jobsOf(shrinker == null ? picks : new Detours(lab).split(picks, deadline), alive, deadline);
            if (shrinker != null) {
                shrinker.shrink(
                        jobs.stream().map(Job::work).toList(),
                        deadline.keepingBack(deadline.remaining().dividedBy(2)));
            }
            List<Case> cases = jobs.stream()
                    .flatMap(job ->
                            job.work().result().stream().map(driver -> new Case(driver, job.required(), job.targets())))
                    .toList();
            drafts.addAll(oracles.choose(cases, alive, deadline));
        }
        if (!deadline.expired()) {
            reopenSilent(finds);
        }
    }

    private void reopenSilent(Finds finds) {
        BitSet silent = goals.coverageIn(undrafted());
        drafts.forEach(draft -> silent.andNot(draft.goals()));
        silent.stream().forEach(goal -> finds.reopen(goal, used));
    }

    /** The branches and lines that it was picked for; failing those, the mutants that only an accessor may show. */
    private BitSet requiredOf(Cover.Pick<Find> pick) {
        BitSet required = goals.coverageIn(pick.gained());
        if (required.isEmpty()) {
            required.or(pick.gained());
            required.andNot(pick.item().kills());
        }
        return required;
    }

    private static boolean keeps(Trial trial, BitSet required) {
        return trial.couldBeAsserted()
                && trial.covers(required)
                && (required.isEmpty()
                        || trial.coveredBy(trial.driver().size() - 1).intersects(required));
    }

    /** Each must go on killing the mutants that change its result and no earlier pick's. */
    private List<Job> jobsOf(List<Cover.Pick<Find>> picks, BitSet alive, Deadline deadline) {
        var trials = lab.runEach(picks, pick -> List.of(pick.item().driver()), deadline);
        var results = lab.runAgainstEach(
                picks,
                pick -> trials.getOrDefault(pick, List.of()).stream().flatMap(trial -> Duel.all(trial, alive)),
                deadline);
        var taken = new BitSet();
        List<Job> jobs = new ArrayList<>();
        for (Cover.Pick<Find> pick : picks) {
            List<Goal> targets =
                    pick.gained().stream().mapToObj(goals.all()::get).toList();
            var own = new BitSet();
            results.getOrDefault(pick, List.of()).stream()
                    .filter(result ->
                            result.differs() && !taken.get(result.duel().mutant()))
                    .filter(result -> !Dumps.isBesideThePoint(result.duel().trial(), targets))
                    .map(result -> result.duel().mutant())
                    // A mutant of other code that it happens to kill is no reason to keep a detour through that code.
                    .filter(mutant -> targets.stream()
                            .anyMatch(goal ->
                                    goal.method().equals(goals.all().get(mutant).method())))
                    .limit(MOST_KILLS_KEPT)
                    .forEach(own::set);
            taken.or(own);
            BitSet required = requiredOf(pick);
            var work = new Shrinker.Work(
                    pick.item().driver(), trial -> keeps(trial, required), own, driver -> homeOf(driver, targets));
            jobs.add(new Job(work, required, targets));
        }
        return jobs;
    }

    private BitSet undrafted() {
        BitSet open = drafted();
        open.flip(0, goals.all().size());
        return open;
    }

    /** The goals that some draft covers. One that says little stands in only until another find does better. */
    public BitSet drafted() {
        var covered = new BitSet();
        drafts.stream().filter(draft -> !draft.isWeak()).forEach(draft -> covered.or(draft.goals()));
        return covered;
    }

    /** Whether a draft so far grew from a parameterized test. */
    public boolean mayHaveRows() {
        return drafts.stream().anyMatch(draft -> draft.driver().growsFromRows());
    }

    /** Best first, with none that adds nothing. */
    public List<Draft> finish(Deadline deadline) {
        List<Draft> needed = Cover.irredundant(drafts, Draft::goals, Composer::costOf, goals);
        return shrinker == null
                ? needed
                : Cover.irredundant(
                                new Merger(lab, goals, deadline).merge(needed), Draft::goals, Composer::costOf, goals)
                        .stream()
                        .map(constants::in)
                        .toList();
    }

    /** @param hoping whether to take finds for the sake of mutants that they are not known to kill */
    private List<Cover.Pick<Find>> picks(Finds finds, boolean hoping) {
        List<Find> unused =
                finds.all().stream().filter(find -> !used.contains(find)).toList();
        return Cover.greedy(unused, find -> hoping ? find.promises() : certainOf(find), Find::cost, drafted(), goals);
    }

    private static double costOf(Draft draft) {
        return Cost.of(draft.driver()) * (draft.isWeak() ? WEAK : 1);
    }

    private BitSet certainOf(Find find) {
        BitSet certain = goals.coverageIn(find.goals());
        certain.or(find.kills());
        return certain;
    }

    /**
     * With the tests of the class that the focus calls, unless it is with its goal's already. Only a changed class gets a
     * new test class, and not for a call of a subclass that has tests.
     */
    private Optional<Host> homeOf(Driver driver, List<Goal> targets) {
        List<String> owners =
                targets.stream().map(goal -> goal.method().owner()).toList();
        Host host = driver.host();
        boolean withItsGoal = owners.stream()
                .anyMatch(owner -> host.isNamedFor(owner)
                        && !host.imports().hides(ClassNames.topLevel(owner).replace('/', '.')));
        if (withItsGoal && !host.isNew()) {
            return Optional.empty();
        }
        String called = driver.focusCall()
                // An object is often handed out as an interface by its own class.
                .map(call -> call.root() instanceof Call first
                                && owners.contains(driver.host()
                                        .types()
                                        .internalName(first.member().owner()))
                        ? first
                        : call)
                .map(call -> call.receiver() == null
                        ? call.member().owner()
                        : TypeSystem.classOf(call.receiver().type())
                                .orElse(call.member().owner()))
                .filter(type -> !driver.host().types().isJdk(type))
                .map(driver.host().types()::internalName)
                .orElse(owners.get(0));
        return hosts.homeOf(called)
                .map(home -> home.isNew() ? hosts.elsewhereFor(called).orElse(home) : home)
                .filter(home -> !home.isNew()
                        || (!withItsGoal
                                && goals.all().stream()
                                        .anyMatch(goal ->
                                                home.isNamedFor(goal.method().owner()))));
    }
}
