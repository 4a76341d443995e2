package dev.offshoot.core.search;

import dev.offshoot.core.diagnosis.Weighted;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Shares time among the algorithms by what each has paid of late, and among an algorithm's goals by how little it has
 * spent on each in vain. A goal that cannot be reached so gets ever less.
 */
final class Bandit implements Controller {
    /** Added to each algorithm's share, so that one can show that it has begun to pay. */
    private static final double LEAST_SHARE = 0.06;

    /** Spent on a goal in vain, this halves its chances. */
    private static final double PATIENT_MILLIS = 400;

    private final List<Player> players;
    private final Random random;

    /** For each player, its time so far, each stretch divided by the share that it then had. */
    private final double[] used;

    private final double[] booked;

    Bandit(List<Player> players, Random random) {
        this.players = players;
        this.random = random;
        this.used = new double[players.size()];
        this.booked = new double[players.size()];
    }

    @Override
    public Optional<Player.Move> next(List<Pursuit> active) {
        settleAccounts();
        List<Integer> order = IntStream.range(0, players.size())
                .boxed()
                .sorted(Comparator.<Integer, Boolean>comparing(
                                i -> booked[i] >= players.get(i).algorithm().headStart())
                        .thenComparingDouble(i -> used[i]))
                .toList();
        for (int rank = 0; rank < order.size(); rank++) {
            int index = order.get(rank);
            Player player = players.get(index);
            List<Pursuit> agenda = player.algorithm().agenda(active);
            if (!agenda.isEmpty()) {
                // Those that had nothing to do may not save their time up.
                order.subList(0, rank).forEach(idle -> used[idle] = Math.max(used[idle], used[index]));
                return Optional.of(new Player.Move(player, choose(agenda, player.payoff())));
            }
        }
        return Optional.empty();
    }

    private void settleAccounts() {
        double rates =
                players.stream().mapToDouble(player -> player.payoff().rate()).sum();
        for (int i = 0; i < players.size(); i++) {
            Payoff payoff = players.get(i).payoff();
            if (payoff.millis() > players.get(i).algorithm().headStart()) {
                used[i] += (payoff.millis() - booked[i]) / (LEAST_SHARE + payoff.rate() / rates);
            }
            booked[i] = payoff.millis();
        }
    }

    /** Every branch and line gets a first turn before any gets a second. */
    private Pursuit choose(List<Pursuit> agenda, Payoff payoff) {
        return agenda.stream()
                .filter(pursuit -> !pursuit.goal().isMutant() && !pursuit.wasTriedBy(payoff))
                .findFirst()
                .orElseGet(
                        () -> Objects.requireNonNull(urgencyOf(agenda, payoff).pick(random)));
    }

    private static Weighted<Pursuit> urgencyOf(List<Pursuit> agenda, Payoff payoff) {
        ToDoubleFunction<Pursuit> freshness = pursuit -> 1 / (1 + pursuit.spentInVainBy(payoff) / PATIENT_MILLIS);
        Map<Boolean, Double> sums = agenda.stream()
                .collect(Collectors.partitioningBy(
                        pursuit -> pursuit.goal().isMutant(), Collectors.summingDouble(freshness)));
        double ofCoverage = sums.getOrDefault(false, 0.0);
        double scale =
                ofCoverage == 0 ? 1 : Math.min(1, MUTANTS_TO_COVERAGE * ofCoverage / sums.getOrDefault(true, 0.0));
        return Weighted.of(
                agenda,
                pursuit -> freshness.applyAsDouble(pursuit) * (pursuit.goal().isMutant() ? scale : 1));
    }
}
