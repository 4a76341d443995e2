package dev.offshoot.core.search;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntSupplier;
import java.util.stream.Collectors;

/** The algorithms in a fixed order. Each goes on through its goals from where it was stopped, and then starts over. */
final class Rotation implements Controller {
    private final Interleaving.InTurn rule;
    private final List<Player> players;
    private final IntSupplier reached;
    private final List<Deque<Pursuit>> waiting = new ArrayList<>();
    private int current;
    private int attempted;
    private int open;
    private double millisBefore;
    private int reachedBefore;

    Rotation(Interleaving.InTurn rule, List<Player> players, IntSupplier reached) {
        this.rule = rule;
        this.players = players;
        this.reached = reached;
        players.forEach(player -> waiting.add(new ArrayDeque<>()));
    }

    @Override
    public Optional<Player.Move> next(List<Pursuit> active) {
        for (int handovers = 0; handovers <= players.size(); handovers++) {
            Player player = players.get(current);
            Deque<Pursuit> goals = waiting.get(current);
            List<Pursuit> agenda = player.algorithm().agenda(active);
            goals.retainAll(new HashSet<>(agenda));
            if (goals.isEmpty() && (attempted == 0 || rule.outlastsItsGoals())) {
                goals.addAll(withFewMutants(agenda, player.payoff()));
            }
            if (attempted == 0) {
                takeOver(player, agenda);
            }
            if (!goals.isEmpty() && (attempted == 0 || !rule.ends(stintOf(player)))) {
                attempted++;
                return Optional.of(new Player.Move(player, goals.remove()));
            }
            current = (current + 1) % players.size();
            attempted = 0;
        }
        return Optional.empty();
    }

    /** In the same order. The mutants that have had least time stay. */
    private static List<Pursuit> withFewMutants(List<Pursuit> agenda, Payoff payoff) {
        long coverage =
                agenda.stream().filter(pursuit -> !pursuit.goal().isMutant()).count();
        Set<Pursuit> waitingLonger = agenda.stream()
                .filter(pursuit -> pursuit.goal().isMutant() && coverage > 0)
                .sorted(Comparator.comparingDouble(pursuit -> pursuit.spentInVainBy(payoff)))
                .skip((long) Math.ceil(MUTANTS_TO_COVERAGE * (double) coverage))
                .collect(Collectors.toSet());
        return agenda.stream()
                .filter(pursuit -> !waitingLonger.contains(pursuit))
                .toList();
    }

    private void takeOver(Player player, List<Pursuit> agenda) {
        open = withFewMutants(agenda, player.payoff()).size();
        millisBefore = player.payoff().millis();
        reachedBefore = reached.getAsInt();
    }

    private Interleaving.Stint stintOf(Player player) {
        return new Interleaving.Stint(
                attempted, open, player.payoff().millis() - millisBefore, reached.getAsInt() - reachedBefore);
    }
}
