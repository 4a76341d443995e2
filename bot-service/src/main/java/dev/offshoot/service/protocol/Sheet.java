package dev.offshoot.service.protocol;

import dev.offshoot.model.Answers;
import dev.offshoot.model.NewTest;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a review stands. It gives the decoys away, so no page is built from it directly.
 *
 * @param round the number of the round being asked, or last asked
 * @param tests the ids of the tests that this round shows
 * @param questions what this round asks
 * @param onBranch the values that the draft on the branch holds in place of the true ones
 * @param last the judgement of the last round submitted
 * @param seen the values whose truth the reviewer has given or been told
 * @param verdicts the tests that are dropped, called a bug, or kept by an earlier review
 * @param owesCatch whether a round has failed or lost its decoy to a push, and no decoy has been caught in a clean one since; it outlasts pushes
 */
public record Sheet(
        Phase phase,
        int round,
        List<String> tests,
        List<Question> questions,
        List<Question> onBranch,
        @Nullable Judgement last,
        List<Question> seen,
        List<Answers.Answer> verdicts,
        boolean owesCatch) {

    public enum Phase {
        ASKING,
        /** The reviewer must say what becomes of each test with a disputed value. */
        DECIDING,
        PASSED
    }

    public Optional<Answers.Answer> verdict(String test) {
        return verdicts.stream().filter(answer -> answer.test().equals(test)).findFirst();
    }

    public boolean isDropped(String test) {
        return verdict(test)
                .filter(answer -> answer.verdict() == Answers.Verdict.DROP)
                .isPresent();
    }

    public List<Correction> disputes() {
        return phase == Phase.DECIDING && last != null ? last.disputes() : List.of();
    }

    /** The same, with these tests dropped. */
    public Sheet without(List<String> failed) {
        List<Answers.Answer> next = Stream.concat(
                        verdicts.stream().filter(answer -> !failed.contains(answer.test())),
                        failed.stream().map(test -> new Answers.Answer(test, Answers.Verdict.DROP, Map.of())))
                .toList();
        return new Sheet(phase, round, tests, questions, onBranch, last, seen, next, owesCatch);
    }

    public Answers answers() {
        return new Answers(Answers.FORMAT_VERSION, verdicts);
    }

    /** Every value of a test, as these questions show it or else true. A decoy and a true value are written alike. */
    public static Map<String, String> values(NewTest test, List<Question> questions) {
        Map<String, String> values = new HashMap<>();
        test.values().forEach(value -> values.put(value.id(), value.value()));
        questions.stream()
                .filter(question -> question.test().equals(test.id()))
                .forEach(question -> values.put(question.value(), question.shown()));
        return values;
    }
}
