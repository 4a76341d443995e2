package dev.offshoot.service.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.model.Answers;
import dev.offshoot.model.Answers.Verdict;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Report;
import dev.offshoot.model.ReportJson;
import dev.offshoot.model.Reviewed;
import dev.offshoot.service.harness.ScriptedReports;
import dev.offshoot.service.protocol.Judgement.Outcome;
import dev.offshoot.service.protocol.Sheet.Phase;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Each rule is tried on many deals. */
class ProtocolTest {

    private static final Report FIVE = ScriptedReports.sample("head", 5);
    private static final double RATE = 0.3;
    private static final Truth TRUTH = new Truth(FIVE);

    @Test
    void aRoundOfTwoOrMoreHoldsADecoyAndNoMoreThanHalf() {
        for (int size = 2; size <= 5; size++) {
            int most = size / 2;
            deals(size, (protocol, sheet) -> assertThat(decoys(sheet)).hasSizeBetween(1, most));
        }
    }

    @Test
    void aLoneValueIsADecoyAtTheRateAndAnyValueCanBeOne() {
        List<Question> lone = new ArrayList<>();
        Set<Question> any = new HashSet<>();
        deals(1, (protocol, sheet) -> lone.addAll(decoys(sheet)));
        deals(5, (protocol, sheet) -> any.addAll(decoys(sheet)));
        assertThat(lone).hasSizeBetween(40, 80);
        assertThat(any).hasSize(5);
    }

    @Test
    void confirmingEverythingNeverPassesOnceThereWasADecoy() {
        for (int size = 1; size <= 5; size++) {
            deals(size, (protocol, first) -> {
                Sheet sheet = first;
                for (int round = 0; round < 8 && !decoys(first).isEmpty(); round++) {
                    sheet = submit(protocol, sheet, Question::shown);
                    assertThat(sheet.last().outcome()).isEqualTo(Outcome.MISSED);
                }
                assertThat(submit(protocol, sheet, ProtocolTest::careful).phase())
                        .isEqualTo(Phase.PASSED);
            });
        }
    }

    @Test
    void theSecondRoundIsShortAndAsksOtherValues() {
        deals(5, (protocol, sheet) -> {
            Sheet second = submit(protocol, sheet, Question::shown);
            assertThat(second.tests())
                    .hasSize(3)
                    .doesNotContainAnyElementsOf(
                            decoys(sheet).stream().map(Question::test).toList());
            assertThat(second.onBranch()).isEqualTo(sheet.questions());
        });
    }

    @Test
    void droppingTheDecoysIsNoWayRound() {
        deals(3, (protocol, first) -> {
            Sheet sheet = first;
            while (sheet.phase() == Phase.ASKING) {
                sheet = protocol.submit(
                        sheet,
                        new Submission(
                                answers(sheet, Question::shown),
                                decoys(sheet).stream().map(Question::test).collect(Collectors.toSet())));
            }
            assertThat(Reviewed.of(FIVE, sheet.answers()).report().tests())
                    .extracting(NewTest::id)
                    .doesNotContainAnyElementsOf(first.tests());
        });
    }

    @Test
    void junkEverywhereIsVoidEveryTimeAndRevealsNothing() {
        deals(5, (protocol, sheet) -> {
            Sheet again = submit(protocol, submit(protocol, sheet, question -> "0"), question -> "0");
            assertThat(again.last()).isEqualTo(new Judgement(2, Outcome.VOID, 0, List.of(), List.of()));
            assertThat(again.questions()).hasSize(5);
        });
    }

    @Test
    void whoeverCatchesEveryDecoyMayInsistThatTheRestIsWrong() {
        deals(5, (protocol, sheet) -> {
            Function<Question, String> insist = question -> TRUTH.isDecoy(question) ? careful(question) : "0";
            Sheet once = submit(protocol, sheet, insist);
            assertThat(once.last().outcome()).isEqualTo(Outcome.VOID);
            assertThat(submit(protocol, once, insist).phase()).isEqualTo(Phase.DECIDING);
        });
    }

    @Test
    void aDisputeDoesNotExcuseAMiss() {
        deals(5, (protocol, sheet) -> {
            Question honest = sheet.questions().stream()
                    .filter(question -> !TRUTH.isDecoy(question))
                    .findFirst()
                    .orElseThrow();
            Sheet disputed = submit(protocol, sheet, question -> question.equals(honest) ? "0" : question.shown());
            assertThat(disputed.disputes()).containsExactly(new Correction(honest, "0"));
            Sheet next = protocol.decide(disputed, Map.of(honest.test(), Verdict.BUG));
            assertThat(next.tests()).isNotEmpty().doesNotContain(honest.test());
            assertThat(next.verdicts())
                    .containsExactly(new Answers.Answer(honest.test(), Verdict.BUG, Map.of("v", "0")));
        });
    }

    @Test
    void aNewPushAsksOnlyAboutNewTestsButDoesNotForgiveAMiss() {
        deals(3, (protocol, sheet) -> {
            Report three = ScriptedReports.sample("head", 3);
            Protocol later = new Protocol(FIVE, new Random(sheet.questions().hashCode()), RATE);
            assertThat(later.reopen(three, sheet).questions()).containsAll(sheet.questions());
            assertThat(later.reopen(three, submit(protocol, sheet, ProtocolTest::careful))
                            .questions())
                    .hasSize(2)
                    .anyMatch(TRUTH::isDecoy);
            assertThat(later.reopen(three, submit(protocol, sheet, Question::shown))
                            .questions())
                    .hasSize(5)
                    .anyMatch(TRUTH::isDecoy);
        });
    }

    @Test
    void aDecoyIsAnyOfAClosedTypeAndOneOfTheBestThreeOfAnOpenOne() {
        Report many = ReportJson.read(ReportJson.write(ScriptedReports.sample("head", 2))
                .replaceAll("(\"decoys\": \\[\\s*)\"350\"", "$1\"1\", \"2\", \"3\", \"4\"")
                .replaceAll("(\"decoys\": \\[\\s*)\"IllegalStateException\"", "$1\"A\", \"B\", \"C\", \"D\""));
        Protocol protocol = new Protocol(many, new Random(1), RATE);
        Set<String> shown = new HashSet<>();
        for (int i = 0; i < 200; i++) {
            decoys(protocol.open()).forEach(decoy -> shown.add(decoy.shown()));
        }
        assertThat(shown).containsExactlyInAnyOrder("1", "2", "3", "A", "B", "C", "D");
    }

    @Test
    void junkForEachDecoyPassesNoTestWhateverIsThenDecided() {
        for (Verdict verdict : Verdict.values()) {
            deals(5, (protocol, first) -> {
                Sheet sheet = first;
                for (int round = 0; round < 8 && sheet.phase() == Phase.ASKING; round++) {
                    sheet = submit(protocol, sheet, question -> TRUTH.isDecoy(question) ? "0" : question.shown());
                    assertThat(sheet.last().outcome()).isEqualTo(Outcome.UNPROVEN);
                    sheet = protocol.decide(
                            sheet,
                            sheet.disputes().stream()
                                    .collect(Collectors.toMap(
                                            dispute -> dispute.question().test(), dispute -> verdict)));
                }
                assertThat(sheet.phase()).isEqualTo(verdict == Verdict.KEEP ? Phase.ASKING : Phase.PASSED);
                assertThat(sheet.verdicts()).hasSize(verdict == Verdict.KEEP ? 0 : 5);
            });
        }
    }

    @Test
    void aMissOutlastsAnyNumberOfPushes() {
        Report two = ScriptedReports.sample("head", 2);
        Report one = ScriptedReports.sample("head", 1);
        Random random = new Random(1);
        deals(5, (protocol, sheet) -> {
            Sheet once = new Protocol(two, random, RATE).reopen(FIVE, submit(protocol, sheet, Question::shown));
            Protocol last = new Protocol(one, random, RATE);
            Sheet twice = last.reopen(two, once);
            Sheet careless = submit(last, twice, Question::shown);
            assertThat(decoys(careless)).hasSize(1);
            assertThat(submit(last, careless, ProtocolTest::careful).phase()).isEqualTo(Phase.PASSED);
        });
    }

    @Test
    void aPushThatTakesTheOnlyDecoyChangesNoValueThatStaysAndAShortRoundFollows() {
        Report two = ScriptedReports.sample("head", 2);
        List<Sheet> seen = new ArrayList<>();
        deals(3, (protocol, sheet) -> {
            if (TRUTH.isDecoy(sheet.questions().get(2))) {
                Protocol later = new Protocol(two, new Random(1), RATE);
                Sheet left = later.reopen(ScriptedReports.sample("head", 3), sheet);
                assertThat(left.questions()).isEqualTo(sheet.questions().subList(0, 2));
                seen.add(submit(later, left, Question::shown));
            }
        });
        assertThat(seen)
                .isNotEmpty()
                .allSatisfy(next -> assertThat(decoys(next)).hasSize(1));
    }

    @Test
    void aPushDuringADisputeAsksNoConfirmedTestAgain() {
        deals(3, (protocol, sheet) -> {
            Report three = ScriptedReports.sample("head", 3);
            Question honest = sheet.questions().stream()
                    .filter(question -> !TRUTH.isDecoy(question))
                    .findFirst()
                    .orElseThrow();
            Sheet disputed = submit(protocol, sheet, question -> question.equals(honest) ? "0" : careful(question));
            assertThat(protocol.reopen(three, disputed)).isEqualTo(disputed);
            assertThat(new Protocol(FIVE, new Random(1), RATE)
                            .reopen(three, disputed)
                            .tests())
                    .hasSize(3)
                    .contains(honest.test());
        });
    }

    private static void deals(int size, BiConsumer<Protocol, Sheet> check) {
        Random random = new Random(size);
        for (int i = 0; i < 200; i++) {
            Protocol protocol = new Protocol(ScriptedReports.sample("head", size), random, RATE);
            check.accept(protocol, protocol.open());
        }
    }

    private static String careful(Question question) {
        return TRUTH.of(question).value();
    }

    private static List<Question> decoys(Sheet sheet) {
        return sheet.questions().stream().filter(TRUTH::isDecoy).toList();
    }

    private static Sheet submit(Protocol protocol, Sheet sheet, Function<Question, String> belief) {
        return protocol.submit(sheet, new Submission(answers(sheet, belief), Set.of()));
    }

    private static Map<Question, String> answers(Sheet sheet, Function<Question, String> belief) {
        return sheet.questions().stream().collect(Collectors.toMap(question -> question, belief));
    }
}
