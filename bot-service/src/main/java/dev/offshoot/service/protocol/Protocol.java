package dev.offshoot.service.protocol;

import dev.offshoot.model.Answers.Answer;
import dev.offshoot.model.Answers.Verdict;
import dev.offshoot.model.ExpectedValue;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Report;
import dev.offshoot.service.protocol.Sheet.Phase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Takes the review of one report from sheet to sheet. */
public final class Protocol {

    private final Truth truth;
    private final Dealer dealer;

    public Protocol(Report report, RandomGenerator random, double decoyRate) {
        truth = new Truth(report);
        dealer = new Dealer(truth, random, decoyRate);
    }

    /** The first round: every value of every test. */
    public Sheet open() {
        return open(List.of(), List.of(), 1, false);
    }

    /** The sheet after a new push. A test that is still there keeps its verdict, or the values it showed. */
    public Sheet reopen(Report oldReport, Sheet old) {
        if (truth.report().tests().equals(oldReport.tests())) {
            return old;
        }
        List<Answer> verdicts = new ArrayList<>();
        List<Question> dealt = new ArrayList<>();
        boolean untouched = old.last() == null;
        for (NewTest test : truth.report().tests()) {
            NewTest twin = oldReport.tests().stream()
                    .filter(other -> isSame(test, other))
                    .findFirst()
                    .orElse(null);
            if (twin == null) {
                continue;
            }
            Optional<Answer> verdict = old.verdict(twin.id());
            if (verdict.isPresent() || hasPassed(twin, old)) {
                Answer answer = verdict.orElse(new Answer(twin.id(), Verdict.KEEP, Map.of()));
                Map<String, String> values = new HashMap<>();
                answer.values().forEach((id, value) -> values.put(renamed(id, twin, test), value));
                verdicts.add(new Answer(test.id(), answer.verdict(), values));
            } else if (untouched) {
                old.questions().stream()
                        .filter(question -> question.test().equals(twin.id()))
                        .map(question ->
                                new Question(test.id(), renamed(question.value(), twin, test), question.shown()))
                        .filter(question -> !truth.isDecoy(question)
                                || truth.decoys(question).contains(question.shown()))
                        .forEach(dealt::add);
            }
        }
        return open(verdicts, dealt, untouched ? old.round() : old.round() + 1, old.owesCatch());
    }

    /** A test that a clean round confirmed need not wait for the disputes over others. */
    private static boolean hasPassed(NewTest test, Sheet sheet) {
        return sheet.phase() == Phase.PASSED
                || (sheet.phase() == Phase.DECIDING
                        && !sheet.owesCatch()
                        && sheet.disputes().stream()
                                .noneMatch(dispute -> dispute.question().test().equals(test.id())));
    }

    /** Whether two runs found the same test. Ids hold only within one report. */
    public static boolean isSame(NewTest one, NewTest other) {
        return one.path().equals(other.path())
                && one.source().equals(other.source())
                && one.values().stream()
                        .map(ExpectedValue::start)
                        .toList()
                        .equals(other.values().stream()
                                .map(ExpectedValue::start)
                                .toList());
    }

    private static String renamed(String valueId, NewTest from, NewTest to) {
        return to.values()
                .get(from.values().stream().map(ExpectedValue::id).toList().indexOf(valueId))
                .id();
    }

    private Sheet open(List<Answer> verdicts, List<Question> dealt, int round, boolean owesCatch) {
        List<String> tests = undecided(verdicts);
        List<Question> plain = truth.questions(tests);
        boolean needsDecoy = plain.size() > 1 || owesCatch;
        Map<Question, Question> shown = new HashMap<>();
        dealt.forEach(question -> shown.put(truth.plain(question), question));
        List<Question> rest =
                plain.stream().filter(question -> !shown.containsKey(question)).toList();
        dealer.deal(rest, needsDecoy && dealt.stream().noneMatch(truth::isDecoy), false)
                .forEach(question -> shown.put(truth.plain(question), question));
        List<Question> questions = plain.stream()
                .map(question -> shown.getOrDefault(question, question))
                .toList();
        // A push took the decoy away. One value that changed among those that stay would point at the new one, so
        // that waits for a short round.
        boolean lostItsDecoy =
                needsDecoy && !dealt.isEmpty() && questions.stream().noneMatch(truth::isDecoy);
        return new Sheet(
                tests.isEmpty() ? Phase.PASSED : Phase.ASKING,
                round,
                tests,
                questions,
                questions,
                null,
                List.of(),
                verdicts,
                owesCatch || lostItsDecoy);
    }

    /** Judges the round that is being asked. */
    public Sheet submit(Sheet sheet, Submission submission) {
        Judgement judgement = new Judge(truth).judge(sheet, submission);
        List<Answer> verdicts = new ArrayList<>(sheet.verdicts());
        sheet.tests().stream()
                .filter(submission.dropped()::contains)
                .forEach(test -> verdicts.add(new Answer(test, Verdict.DROP, Map.of())));
        Set<Question> seen = new LinkedHashSet<>(sheet.seen());
        if (judgement.outcome() != Judgement.Outcome.VOID) {
            Stream.concat(
                            sheet.questions().stream().filter(truth::isDecoy),
                            judgement.disputes().stream().map(Correction::question))
                    .map(truth::plain)
                    .forEach(seen::add);
        }
        Sheet judged = new Sheet(
                Phase.DECIDING,
                sheet.round(),
                sheet.tests(),
                sheet.questions(),
                sheet.onBranch(),
                judgement,
                List.copyOf(seen),
                verdicts,
                judgement.outcome() != Judgement.Outcome.CLEAN || (sheet.owesCatch() && judgement.caught() == 0));
        return judgement.disputes().isEmpty() ? next(judged, verdicts) : judged;
    }

    /** Settles the disputes, given a verdict for each test that has one. */
    public Sheet decide(Sheet sheet, Map<String, Verdict> decisions) {
        List<Answer> verdicts = new ArrayList<>(sheet.verdicts());
        Map<String, Map<String, String>> typed = new LinkedHashMap<>();
        sheet.disputes()
                .forEach(dispute -> typed.computeIfAbsent(dispute.question().test(), test -> new HashMap<>())
                        .put(dispute.question().value(), dispute.typed()));
        typed.forEach((test, values) -> {
            Verdict verdict = Objects.requireNonNull(decisions.get(test), "Every disputed test needs a verdict");
            if (verdict != Verdict.KEEP) {
                verdicts.add(new Answer(test, verdict, verdict == Verdict.BUG ? values : Map.of()));
            }
        });
        return next(sheet, verdicts);
    }

    private Sheet next(Sheet sheet, List<Answer> verdicts) {
        List<String> open = undecided(verdicts);
        List<Question> questions = switch (Objects.requireNonNull(sheet.last()).outcome()) {
            case CLEAN -> List.of();
            case MISSED, UNPROVEN -> dealer.shortRound(truth.questions(open), sheet.seen());
            case VOID ->
                dealer.deal(
                        sheet.questions().stream()
                                .filter(question -> open.contains(question.test()))
                                .map(truth::plain)
                                .toList(),
                        true,
                        true);
        };
        return new Sheet(
                questions.isEmpty() ? Phase.PASSED : Phase.ASKING,
                sheet.round() + (questions.isEmpty() ? 0 : 1),
                questions.stream().map(Question::test).distinct().toList(),
                questions,
                sheet.onBranch(),
                sheet.last(),
                sheet.seen(),
                verdicts,
                sheet.owesCatch());
    }

    private List<String> undecided(List<Answer> verdicts) {
        return truth.report().tests().stream()
                .map(NewTest::id)
                .filter(test ->
                        verdicts.stream().noneMatch(answer -> answer.test().equals(test)))
                .toList();
    }
}
