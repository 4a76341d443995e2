package dev.offshoot.core.pipeline;

import dev.offshoot.core.choice.Composer;
import dev.offshoot.core.oracle.Draft;
import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.problem.Progress;
import dev.offshoot.core.search.Allowance;
import dev.offshoot.core.search.Drought;
import dev.offshoot.core.search.Finds;
import dev.offshoot.core.search.Search;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;

/**
 * Runs the search and the polishing within one module's time. Once past partway and slowing, it polishes the finds so far: the
 * run then has something to deliver however it ends, and knows what polishing costs on this machine.
 */
final class Growth {
    private static final Duration FIRST_GUESS_A_FIND = Duration.ofMillis(150);

    /** Polishing takes some rounds of the compiler however few the finds are; they cost about as much as this many. */
    private static final int OVERHEAD_IN_FINDS = 12;

    /** These are small, or only compiled. */
    private static final int FIRST_GENERATIONS = 3;

    private static final double A_TRICKLE = 0.03;

    private final Finds finds;
    private final Composer composer;
    private final Schedule schedule;
    private final Progress progress;
    private final Timeline timeline;
    private final int goalCount;
    private final Allowance allowance;
    private final Deadline partway;
    private boolean measured;
    private Duration polishingAFind = FIRST_GUESS_A_FIND;
    private int reached;
    private int pending;
    private int generations;

    Growth(Finds finds, Composer composer, Schedule schedule, Progress progress, Timeline timeline, int goalCount) {
        this.timeline = timeline;
        this.finds = finds;
        this.composer = composer;
        this.schedule = schedule;
        this.progress = progress;
        this.goalCount = goalCount;
        this.partway = schedule.partway();
        this.allowance = new Allowance(this::endOfSearch, schedule.maxRuns());
    }

    List<Draft> run(Function<Allowance, Search> maker, Drought drought) {
        progress.stage("Searching");
        Search search = maker.apply(allowance);
        search.run(drought, this::afterGeneration);
        if (polishLast()
                && !measured
                && !endOfSearch().expired()
                && !schedule.end().isNever()) {
            measured = true;
            progress.stage("Searching again for the goals that showed nothing");
            search.run(drought, this::afterGeneration);
            polishLast();
        }
        return composer.finish(schedule.joining());
    }

    /** Tells whether it handed goals back to the search. */
    private boolean polishLast() {
        noteGoals();
        progress.detail("The search ran " + allowance.runs() + " candidates");
        progress.stage("Cutting the finds down and choosing assertions");
        int found = finds.count();
        composer.polish(finds, schedule.atLeastBriefly(endOfPolishing()));
        return finds.count() < found;
    }

    private void noteGoals() {
        if (finds.count() > reached) {
            timeline.add(finds.count() - reached);
            reached = finds.count();
            progress.detail(reached + " of " + goalCount + " goals reached in " + allowance.runs()
                    + (allowance.runs() == 1 ? " run" : " runs"));
        }
    }

    private void afterGeneration() {
        int before = reached;
        noteGoals();
        pending = composer.pending(finds);
        generations++;
        // While finds pour in, the time is better spent on more of them.
        boolean slowed = generations > FIRST_GENERATIONS && reached - before <= A_TRICKLE * reached;
        if (pending > 0
                && !measured
                && ((slowed && partway.expired()) || endOfSearch().expired())) {
            Duration left = schedule.end().remaining();
            composer.polish(finds, schedule.atLeastBriefly(endOfPolishing()));
            polishingAFind = left.minus(schedule.end().remaining()).dividedBy(pending + OVERHEAD_IN_FINDS);
            pending = composer.pending(finds);
            measured = true;
        }
    }

    private Deadline endOfSearch() {
        return schedule.search(endOfPolishing(), polishingAFind.multipliedBy(pending + OVERHEAD_IN_FINDS));
    }

    private Deadline endOfPolishing() {
        return schedule.polishing(reached, composer.mayHaveRows());
    }
}
