package dev.offshoot.core.search;

import dev.offshoot.core.diagnosis.Diagnoser;
import dev.offshoot.core.execution.Worker;
import dev.offshoot.core.goal.Goal;
import dev.offshoot.core.seed.Seeds;
import dev.offshoot.core.supply.Supply;
import dev.offshoot.core.symbolic.Concolic;
import dev.offshoot.core.template.Lab;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The loop: algorithms take turns on the open goals, until every goal is covered or given up. */
public final class Search {
    private static final int LARGEST_GENERATION = 240;
    private static final int SMALLEST_GENERATION = 60;
    private static final int A_GOAL_A_GENERATION = 20;

    /** A generation does not wait longer than this for its last driver. */
    private static final double LONGEST_GATHERING_MILLIS = 1_500;

    /** The edits in a row that may bring a goal no nearer before it is given up. */
    static final int PATIENCE = 1500;

    static final int A_FAIR_CHANCE = 100;
    private static final int A_MUTANTS_CHANCE = 15;

    /** What the algorithms work with. */
    public record Tools(Seeds seeds, Supply supply, Lab lab, Diagnoser diagnoser, Concolic concolic, Worker tracer) {}

    private final Tools tools;
    private final Pursuits pursuits;
    private final Allowance allowance;
    private final Nursery nursery;
    private final Cast cast;
    private final Controller controller;
    private final Opening opening = new Opening();

    /** Rules the opening. Null where a tuning leaves no room for one. */
    private final @Nullable Controller opener;

    private boolean planted;

    public Search(Tuning tuning, Tools tools, Pursuits pursuits, Allowance allowance, Random random) {
        this.tools = tools;
        this.pursuits = pursuits;
        this.allowance = allowance;
        this.nursery = new Nursery(tools.lab(), pursuits, tools.diagnoser(), allowance, random);
        this.cast = Cast.of(tuning, tools, pursuits, nursery, allowance, random);
        this.controller = Controller.of(tuning.interleaving(), cast.players(), pursuits.finds()::count, random);
        List<Player> refining = cast.players().stream()
                .filter(player -> player.algorithm() instanceof Refining)
                .toList();
        this.opener = tuning.interleaving() instanceof Interleaving.Adaptive && !refining.isEmpty()
                ? new Bandit(refining, random)
                : null;
    }

    /**
     * Searches until the allowance is spent, or nothing is left to try, or it has dried up. It may be called again.
     *
     * @param afterGeneration called each time that there may be new finds
     */
    public void run(Drought drought, Runnable afterGeneration) {
        if (!planted) {
            planted = true;
            new Planting(cast.breeder(), tools.lab(), tools.supply().ids(), pursuits).plant(allowance);
        }
        boolean dry = false;
        for (int most = SMALLEST_GENERATION; !dry && !allowance.spent(); most = LARGEST_GENERATION) {
            // A goal that ran out of ideas may still be reached by a driver that waits for its run.
            dry = !gather(most) && (nursery.isIdle() || pursuits.open().isEmpty());
            if (!dry) {
                nursery.advance();
                pursuits.challenges().settle(tools.lab(), allowance);
                afterGeneration.run();
                dry = hasDriedUp(drought);
            }
        }
        pursuits.noteEnd(dry && !allowance.spent());
        nursery.cancel();
    }

    /** Where goals are many or runs are slow, time alone does not show that each had its chance. */
    private boolean hasDriedUp(Drought drought) {
        List<Pursuit> left =
                active().stream().filter(pursuit -> !pursuit.goal().isMutant()).toList();
        return drought.hasSetIn(pursuits.gains(), allowance.runs(), left.isEmpty())
                && (left.isEmpty() ? active() : left)
                        .stream()
                                .allMatch(pursuit ->
                                        pursuit.staleTries() >= (left.isEmpty() ? A_MUTANTS_CHANCE : A_FAIR_CHANCE));
    }

    /** Gives turns until there is a generation. Tells whether anything was to be done. */
    private boolean gather(int most) {
        List<Pursuit> active = active();
        int size = Math.min(most, SMALLEST_GENERATION + A_GOAL_A_GENERATION * active.size());
        Controller early = opening.lasts(
                        active, pursuits.finds().count(), allowance.deadline().remaining())
                ? opener
                : null;
        LocalSearch local = early == null ? cast.localSearch() : null;
        double until = cast.millis() + LONGEST_GATHERING_MILLIS;
        boolean worked = false;
        while (nursery.size() < size && cast.millis() < until && !allowance.spent()) {
            Optional<Player.Move> move = (early == null ? controller : early).next(active);
            if (move.isPresent()) {
                play(move.get());
                active = active.stream().filter(this::isWorthATurn).toList();
                if (local != null) {
                    local.perhaps(active);
                }
            } else if (local == null || !local.now(active)) {
                break;
            }
            worked = true;
        }
        return worked;
    }

    private void play(Player.Move move) {
        var turn = new Turn(move.pursuit(), move.player().payoff());
        long start = System.nanoTime();
        move.player().algorithm().attempt(turn);
        turn.book(allowance.millisFor(1, Duration.ofNanos(System.nanoTime() - start)), 0);
    }

    /** The goals still worth turns. Of goals with the same approach, such as the lines of one block or of a method not yet entered, the first stands for all. */
    private List<Pursuit> active() {
        Set<List<Object>> approaches = new HashSet<>();
        return pursuits.open().stream()
                .filter(pursuit -> !pursuit.goal().inStaticInitialiser())
                // The way to a mutant's line is the business of that line's goal.
                .filter(pursuit -> !pursuit.goal().isMutant() || pursuit.best() < 1)
                .filter(pursuit -> pursuit.goal().isMutant()
                        || approaches.add(
                                Diagnoser.entered(pursuit.goal(), pursuit.best())
                                        ? List.of(
                                                pursuit.goal().method(),
                                                pursuit.goal().approach().get(0))
                                        : List.of(pursuit.goal().method())))
                .filter(this::isWorthATurn)
                .filter(pursuit ->
                        Float.isFinite(pursuit.best()) || tools.diagnoser().hasEntry(pursuit.goal()))
                .toList();
    }

    private boolean isWorthATurn(Pursuit pursuit) {
        return !pursuits.finds().has(pursuit.goal().index()) && pursuit.staleTries() < patienceFor(pursuit.goal());
    }

    /** Many mutants change nothing that a test could see. */
    private int patienceFor(Goal goal) {
        return goal.isMutant()
                ? PATIENCE / 4
                : pursuits.finds().guarded(goal.index()) || pursuits.finds().reached(goal.index())
                        ? PATIENCE / 8
                        : PATIENCE;
    }
}
