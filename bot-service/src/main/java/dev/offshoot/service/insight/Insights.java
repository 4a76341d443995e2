package dev.offshoot.service.insight;

import dev.offshoot.model.GoalResult;
import dev.offshoot.model.Report;
import dev.offshoot.model.Reviewed;
import dev.offshoot.service.budget.Spending;
import dev.offshoot.service.budget.SpendingStore;
import dev.offshoot.service.repo.Repo;
import dev.offshoot.service.review.Review;
import dev.offshoot.service.review.ReviewStore;
import dev.offshoot.service.review.RoundRecord;
import dev.offshoot.service.review.RoundStore;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

@Component
public class Insights {
    private static final int DAYS = 30;
    private static final int MONTHS = 12;

    /** A day or a month, by UTC. Goals and tests count when their pull request is merged. */
    public record Period(
            LocalDate start,
            long goalsCovered,
            long testsMerged,
            long decoysCaught,
            long decoysMissed,
            long secondsUsed) {}

    private record Merge(Instant at, long goals, long tests) {}

    private final ReviewStore reviews;
    private final RoundStore rounds;
    private final SpendingStore spendings;
    private final Clock clock;

    Insights(ReviewStore reviews, RoundStore rounds, SpendingStore spendings, Clock clock) {
        this.reviews = reviews;
        this.rounds = rounds;
        this.spendings = spendings;
        this.clock = clock;
    }

    /** The oldest first, up to the present one. */
    public List<Period> of(Repo repo, boolean monthly) {
        Function<Instant, LocalDate> periodOf = instant -> {
            LocalDate day = LocalDate.ofInstant(instant, ZoneOffset.UTC);
            return monthly ? day.withDayOfMonth(1) : day;
        };
        ChronoUnit unit = monthly ? ChronoUnit.MONTHS : ChronoUnit.DAYS;
        int count = monthly ? MONTHS : DAYS;
        LocalDate first = periodOf.apply(clock.instant()).minus(count - 1L, unit);
        Instant since = first.atStartOfDay(ZoneOffset.UTC).toInstant();
        // One at a time, since each holds a whole report.
        Map<LocalDate, List<Merge>> merges = reviews.idsIn(repo.id(), Review.State.MERGED, since).stream()
                .flatMap(id -> reviews.findById(id).stream())
                .map(Insights::mergeOf)
                .collect(Collectors.groupingBy(periodOf.compose(Merge::at)));
        Map<LocalDate, List<RoundRecord>> judged = rounds.inRepoSince(repo.id(), since).stream()
                .collect(Collectors.groupingBy(periodOf.compose(RoundRecord::submittedAt)));
        Map<LocalDate, List<Spending>> spent =
                spendings.findByRepoIdAndStartedAtGreaterThanEqual(repo.id(), since).stream()
                        .collect(Collectors.groupingBy(periodOf.compose(Spending::startedAt)));
        return Stream.iterate(first, start -> start.plus(1, unit))
                .limit(count)
                .map(start -> new Period(
                        start,
                        sum(merges.get(start), Merge::goals),
                        sum(merges.get(start), Merge::tests),
                        sum(judged.get(start), round -> round.judgement().caught()),
                        sum(
                                judged.get(start),
                                round -> round.judgement().missed().size()),
                        sum(spent.get(start), Spending::seconds)))
                .toList();
    }

    private static Merge mergeOf(Review review) {
        Report merged = Reviewed.of(review.findings().report(), review.sheet().answers())
                .report();
        return new Merge(
                review.changedAt(),
                merged.goals().stream().filter(GoalResult::covered).count(),
                merged.tests().size());
    }

    private static <T> long sum(@Nullable List<T> items, ToLongFunction<T> amount) {
        return items == null ? 0 : items.stream().mapToLong(amount).sum();
    }
}
