package dev.offshoot.core.search;

import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Snippet;
import dev.offshoot.core.template.Trial;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The few runs that came nearest to one goal: by approach level and branch distance, and then by size. The solver's
 * answers differ only in their values and would soon fill it, so drivers that make the same calls share a few places.
 */
final class Population {
    static final int SIZE = 10;
    private static final int MOST_OF_A_KIND = 3;
    private static final double DRIFT = 0.15;

    /** @param kind equal for drivers that make the same calls */
    record Member(Trial trial, float distance, double cost, int kind) {}

    private static final Comparator<Member> ORDER =
            Comparator.<Member>comparingDouble(Member::distance).thenComparingDouble(Member::cost);

    private final List<Member> members = new ArrayList<>();

    /** For each kind that local search has had, from how near. */
    private final Map<Integer, Float> searched = new HashMap<>();

    static int kindOf(Driver driver) {
        return driver.walk()
                .map(expr -> expr instanceof Call call
                        ? call.member().name() + call.arguments().size()
                        : Snippet.isNull(expr) ? "null" : "")
                .toList()
                .hashCode();
    }

    /** Tells whether the newcomer got a place. */
    boolean offer(Member newcomer, Random random) {
        int[] kin = IntStream.range(0, members.size())
                .filter(i -> members.get(i).kind() == newcomer.kind())
                .toArray();
        boolean crowded = kin.length >= MOST_OF_A_KIND;
        int rival = crowded ? kin[kin.length - 1] : SIZE - 1;
        if (rival >= members.size()) {
            members.add(newcomer);
        } else if (ORDER.compare(newcomer, members.get(rival)) < 0) {
            members.set(rival, newcomer);
        } else if (isAsFarAsTheBest(newcomer) && random.nextDouble() < DRIFT) {
            // On a plateau, what looks no better may be half of the way off it.
            members.set(crowded ? rival : SIZE / 2 + random.nextInt(SIZE / 2), newcomer);
        } else {
            return false;
        }
        members.sort(ORDER);
        return true;
    }

    /** Whether it got past as many conditions as any. */
    boolean isAsFarAsTheBest(Member member) {
        return (int) member.distance() <= (int) members.get(0).distance();
    }

    boolean isLedBy(Member member) {
        return ORDER.compare(member, members.get(0)) <= 0;
    }

    List<Trial> ranked() {
        return members.stream().map(Member::trial).toList();
    }

    /** Mostly one of the nearest. Null when no driver has come near. */
    @Nullable
    Trial pick(Random random) {
        return members.isEmpty()
                ? null
                : members.get(Math.min(random.nextInt(members.size()), random.nextInt(members.size())))
                        .trial();
    }

    /** The best of a kind that local search has not had, or had only from farther off. */
    Optional<Trial> takeUnsearched() {
        for (Member member : members) {
            if (isAsFarAsTheBest(member)
                    && member.distance() < searched.getOrDefault(member.kind(), Float.POSITIVE_INFINITY)) {
                searched.put(member.kind(), member.distance());
                return Optional.of(member.trial());
            }
        }
        return Optional.empty();
    }
}
