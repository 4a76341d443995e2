package dev.offshoot.service.protocol;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Chooses which values are decoys; {@code rate} is the chance of each, from 0 to 1. */
record Dealer(Truth truth, RandomGenerator random, double rate) {

    private static final int SHORT_ROUND = 3;
    private static final int BEST_DECOYS = 3;

    /**
     * Turns some plain questions into decoys: each at the rate, and no more than half.
     *
     * @param atLeastOne whether there must be one, if any value has a decoy to offer
     * @param fresh whether to draw from all of a value's decoys, since its best may have been seen
     */
    List<Question> deal(List<Question> plain, boolean atLeastOne, boolean fresh) {
        List<Question> able = shuffled(plain.stream().filter(this::canDeceive).toList());
        long count =
                able.stream().filter(question -> random.nextDouble() < rate).count();
        count = Math.min(Math.max(count, atLeastOne ? 1 : 0), Math.max(1, plain.size() / 2));
        Set<Question> chosen = able.stream().limit(count).collect(Collectors.toSet());
        return plain.stream()
                .map(question -> chosen.contains(question) ? decoy(question, fresh) : question)
                .toList();
    }

    /** A few values with a decoy among them, or none if there can be no decoy. Values not yet seen come first. */
    List<Question> shortRound(List<Question> plain, List<Question> seen) {
        List<Question> pool = shuffled(plain);
        pool.sort(Comparator.comparing(seen::contains));
        Optional<Question> first = pool.stream().filter(this::canDeceive).findFirst();
        if (first.isEmpty()) {
            return List.of();
        }
        Set<Question> chosen = Stream.concat(first.stream(), pool.stream().filter(question -> !seen.contains(question)))
                .distinct()
                .limit(SHORT_ROUND)
                .collect(Collectors.toSet());
        return deal(plain.stream().filter(chosen::contains).toList(), true, true);
    }

    private boolean canDeceive(Question question) {
        return !truth.decoys(question).isEmpty();
    }

    private Question decoy(Question question, boolean fresh) {
        List<String> decoys = truth.decoys(question);
        // A closed type's decoys are in no order of merit, so the first would be one that a reviewer learns to spot.
        int among = fresh || truth.of(question).type().closed() ? decoys.size() : Math.min(decoys.size(), BEST_DECOYS);
        return new Question(question.test(), question.value(), decoys.get(random.nextInt(among)));
    }

    private List<Question> shuffled(List<Question> questions) {
        List<Question> out = new ArrayList<>();
        questions.forEach(question -> out.add(random.nextInt(out.size() + 1), question));
        return out;
    }
}
