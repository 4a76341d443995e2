package dev.offshoot.service;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.model.Silence;
import dev.offshoot.model.SilencesJson;
import dev.offshoot.service.harness.Reviewer;
import dev.offshoot.service.harness.ScriptedReports;
import dev.offshoot.service.review.Review;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ReviewTest extends Story {

    @Test
    void confirmingEverythingIsCaughtAgainAndAgainAndTheBranchStaysAsItWas() {
        Reviewer reviewer = service.pushAndOpen(clone);
        Optional<String> draft = service.review(clone).botCommit();
        for (int round = 2; round < 8; round++) {
            assertThat(reviewer.confirmEverything().text()).contains("slipped through", "Round " + round);
            assertThat(reviewer.shown()).hasSizeBetween(1, 3);
        }
        assertThat(service.review(clone).botCommit()).isEqualTo(draft);

        reviewer.page()
                .expectFirst("form.round")
                .attr("action", "/reviews/" + service.review(clone).id() + "/merge");
        assertThat(reviewer.press("Submit review").text()).contains("The review must be finished");
        assertThat(pass(reviewer).text()).contains("Ready to merge");
    }

    @Test
    void junkInEveryFieldNeverPassesAndRevealsNothing() {
        Reviewer reviewer = service.pushAndOpen(clone);
        for (int round = 2; round < 5; round++) {
            reviewer.fill((subject, shown) -> shown.endsWith("Exception") ? "ArithmeticException" : "987")
                    .press("Submit review");
            assertThat(reviewer.text()).contains("Round " + round).doesNotContain("when it runs", "Who answered what");
            assertThat(reviewer.page().select(".actual")).isEmpty();
            assertThat(reviewer.shown()).hasSize(5);
        }
        assertThat(service.review(clone).state()).isEqualTo(Review.State.IN_REVIEW);
    }

    @Test
    void anHonestReviewerWhoErrsOnceIsShownWhyAndPassesAShortRound() throws IOException {
        clone.configure("decoy-rate: 100%");
        Reviewer reviewer = service.pushAndOpen(clone);
        List<String> decoys = reviewer.shown().entrySet().stream()
                .filter(shown -> !ScriptedReports.TRUTH.entrySet().contains(shown))
                .map(Map.Entry::getKey)
                .toList();
        assertThat(decoys).hasSize(2);

        reviewer.fill((subject, shown) -> subject.equals(decoys.get(0)) ? shown : ScriptedReports.TRUTH.get(subject))
                .press("Submit review");

        assertThat(reviewer.page().select(".slip")).singleElement().satisfies(slip -> {
            assertThat(slip.text()).contains(decoys.get(0), "With this input the method ends on line");
            assertThat(slip.select(".line.taken")).isNotEmpty();
        });
        assertThat(reviewer.shown()).hasSizeBetween(1, 3).doesNotContainKey(decoys.get(0));
        assertThat(pass(reviewer).text()).contains("Ready to merge");
        assertThat(reviewer.page().select(".record tbody tr").eachText())
                .allMatch(row -> row.matches("admin \\d+ \\w+ \\d{4}, \\d\\d:\\d\\d UTC [12] .*"))
                .filteredOn(row -> row.contains("Confirmed the decoy"))
                .singleElement()
                .asString()
                .contains(decoys.get(0));
    }

    @Test
    void aSecondReviewersAnswersAreKeptAndTheirDoubtIsPointedOut() {
        Reviewer first = service.pushAndOpen(clone);
        Reviewer second = service.reviewer("second")
                .open("/reviews/" + service.review(clone).id());
        first.fillCarefully().saveDraft().reload();
        assertThat(second.reload().page().select("[type=radio][checked]")).isEmpty();
        first.press("Submit review");

        second.fill((subject, shown) -> shown.endsWith("Exception") ? shown : "77")
                .press("Submit review");

        assertThat(second.status()).isEqualTo(409);
        service.settle();
        assertThat(first.reload().text()).contains("Ready to merge", "second was reviewing too");
        assertThat(first.page().select(".record tr:contains(second)").eachText())
                .hasSize(5)
                .anyMatch(row -> row.matches(".*Not submitted: corrected \\d+ to 77"));
    }

    @Test
    void aSavedAnswerOutlastsAPushOnlyWhereItsTestIsShownAsItWas() throws IOException {
        Reviewer reviewer = service.pushAndOpen(clone).fillCarefully().saveDraft();
        service.tellEngine("replace", "rates.deliveryDays(10)\nrates.deliveryDays(11)");
        clone.commitCode();
        push("main");

        reviewer.reload();

        assertThat(reviewer.page().select(".field:not(:has([checked])) legend").eachText())
                .singleElement()
                .asString()
                .contains("deliveryDays(11)");
    }

    @Test
    void theGoalsOfATestThatWasSilencedReachTheEngineUntilThatIsLifted() throws IOException {
        Reviewer reviewer = service.pushAndOpen(clone).fillCarefully();
        reviewer.tick(
                ".test:contains(takesOffAHalfVoucher) [type=checkbox], .test:contains(deliveryDaysFor10Kilos) .drop input");
        reviewer.page()
                .select(".test:contains(takesOffAHalfVoucher) [name$=-reason]")
                .val(ScriptedReports.MARKUP);
        reviewer.press("Submit review");
        clone.commitCode();
        push("main");

        assertThat(SilencesJson.read(Files.readString(service.script().resolve("silenced"))))
                .extracting(Silence::code)
                .containsExactly("returncents/2;");
        assertThat(reviewer.open(clone.page() + "/silenced").text())
                .contains("takesOffAHalfVoucher", ScriptedReports.MARKUP, "Silenced by admin");
        assertThat(reviewer.press("Offer tests again").text()).contains("None.");
        clone.commitCode();
        push("main");
        assertThat(service.engineCalls())
                .filteredOn(call -> call.startsWith("augment"))
                .last()
                .asString()
                .doesNotContain("--silenced");
    }

    @Test
    void anUpdateLeavesItsTestAloneUntilReviewedAndTheParentsResultShowsOnlyAfterwards() throws IOException {
        service.tellEngine("behaviour", "");
        Reviewer reviewer = service.pushAndOpen(clone);
        String branch = "origin/" + service.review(clone).botBranch();
        String run = "/runs/" + lastRun().id();

        assertThat(reviewer.text())
                .contains("Add 1 test and update 1", "Updates an existing test", "Nobody is expected to work")
                .doesNotContain("altered", "returned 0");
        assertThat(reviewer.page().select(".reached:has(.goal)")).hasSize(2);
        assertThat(clone.fetch().testsAt(branch))
                .contains("assertEquals(700, ", "Proposed in place of 700: 760")
                .doesNotContain("750")
                .containsOnlyOnce("Disabled");
        assertThat(service.reviewer().open(run).text())
                .contains("1 of 2 mutants", "rates.afterVoucher(800, null);", ScriptedReports.MARKUP)
                .doesNotContain("returned 0");

        reviewer.fill((subject, shown) -> subject.equals(ScriptedReports.UPDATED) ? "750" : shown)
                .press("Submit review");
        service.settle();

        assertThat(reviewer.reload().text())
                .contains("The change altered this result", "The pushed change altered the result of 1 new test.");
        assertThat(clone.fetch().testsAt(branch))
                .contains("assertEquals(750, ")
                .doesNotContain("Proposed", "700, rates.price");
    }

    @Test
    void aRoundWithAGapOrATypoIsNotJudgedAndKeepsWhatWasTyped() {
        Reviewer reviewer = service.pushAndOpen(clone);
        assertThat(reviewer.press("Submit review").page().select(".problem")).hasSize(5);

        reviewer.fill((subject, shown) -> subject.contains("OVERSEAS") ? "1); exit(\"" : shown)
                .press("Submit review");

        assertThat(reviewer.status()).isEqualTo(422);
        assertThat(reviewer.page().select(".problem").eachText()).containsExactly("Type a whole number, in digits.");
        assertThat(reviewer.page()
                        .expectFirst(".field:has(.problem) .correction")
                        .val())
                .isEqualTo("1); exit(\"");
        assertThat(service.review(clone).sheet().last()).isNull();
    }

    @Test
    void aDisputeCanEndAsASuspectedBugBesideADroppedTest() {
        Reviewer reviewer = service.pushAndOpen(clone);
        List<String> honest = reviewer.shown().entrySet().stream()
                .filter(shown -> shown.getValue().matches("\\d+")
                        && shown.getValue().equals(ScriptedReports.TRUTH.get(shown.getKey())))
                .map(Map.Entry::getKey)
                .toList();
        reviewer.fill((subject, shown) -> subject.equals(honest.get(0)) ? "77" : ScriptedReports.TRUTH.get(subject));
        reviewer.page().select(".test").stream()
                .filter(test -> test.expectFirst("legend code").text().equals(honest.get(1)))
                .forEach(test -> test.select(".drop input").attr("checked", ""));

        assertThat(reviewer.press("Submit review").text())
                .contains(ScriptedReports.TRUTH.get(honest.get(0)) + " when it runs. You expected 77");
        assertThat(reviewer.press("Continue").text()).contains("Choose what becomes of each test.");
        reviewer.tick("[value=BUG]").press("Continue");
        service.settle();

        assertThat(reviewer.reload().press("Merge pull request").text()).contains("1 test with a suspected bug");
        assertThat(clone.fetch().testsAt("origin/main"))
                .containsOnlyOnce("Disabled(\"Suspected bug")
                .contains("(77, " + honest.get(0))
                .doesNotContain(honest.get(1));
        assertThat(reviewer.open(clone.page() + "/silenced").page().select(".row"))
                .singleElement()
                .asString()
                .contains("called a bug");
    }

    @Test
    void droppingEveryTestClosesThePullRequest() {
        service.pushAndOpen(clone).tick(".drop input").press("Submit review");
        assertThat(service.review(clone).state()).isEqualTo(Review.State.CLOSED);
    }

    @Test
    void aFailedVerificationBlocksTheMergeAndATestThatNoLongerHoldsIsLeftOut() throws IOException {
        Reviewer reviewer = service.pushAndOpen(clone);
        service.tellEngine("fail", "3");
        assertThat(pass(reviewer).text()).contains("does not compile").doesNotContain("Merge pull request");

        service.withdraw("fail");
        service.tellEngine("replace", "assertEquals(1400\nassertEquals(1401");
        reviewer.press("Try again");
        service.settle();

        assertThat(reviewer.reload().text()).contains("did not hold when run again: pricesAParcelOverseas");
        reviewer.press("Merge pull request");
        assertThat(clone.fetch().testsAt("origin/main")).contains("HALF-").doesNotContain("OVERSEAS");
    }

    @Test
    void aPersonsCommitIsKeptAndStillNoDecoyIsMerged() throws IOException {
        Reviewer reviewer = service.pushAndOpen(clone);
        String branch = service.review(clone).botBranch();
        clone.fetch().git("checkout", "-b", branch, "origin/" + branch);
        String mine = clone.commit(ScriptedReports.TESTS, text -> text + "// mine\n");
        clone.push(branch);

        pass(reviewer).press("Merge pull request");

        assertThat(clone.fetch().git("rev-list", "origin/" + branch)).contains(mine);
        assertThat(clone.git("log", "-p", "origin/main"))
                .contains("// mine", "(1400, ", "Co-authored-by: Developer")
                .doesNotContain("Disabled");
        assertThat(service.runs(clone)).hasSize(1);
    }

    @Test
    void aPersonsCommitInTheWayStopsTheBotUntilItIsReverted() throws IOException {
        Reviewer reviewer = service.pushAndOpen(clone);
        String branch = service.review(clone).botBranch();
        clone.fetch().git("checkout", "-b", branch, "origin/" + branch);
        String mine = clone.commit(ScriptedReports.TESTS, text -> text.replace("Awaiting", "Mine"));
        clone.push(branch);

        assertThat(pass(reviewer).text()).contains("is never overwritten");
        assertThat(clone.fetch().id("origin/" + branch)).isEqualTo(mine);

        clone.git("revert", "--no-edit", "HEAD");
        clone.push(branch);
        reviewer.press("Try again");
        assertThat(service.review(clone).state()).isEqualTo(Review.State.READY);
    }

    @Test
    void aMergeThatConflictsOrWouldUndoAForcedPushIsRefusedWithTheReason() throws IOException {
        Reviewer reviewer = pass(service.pushAndOpen(clone));
        service.tellEngine("fail", "3");
        String head = clone.commit(ScriptedReports.TESTS, text -> "class Rewritten {}\n");
        push("main");
        assertThat(reviewer.press("Merge pull request").text())
                .contains("conflict with main in " + ScriptedReports.TESTS);
        assertThat(clone.fetch().id("origin/main")).isEqualTo(head);

        clone.git("reset", "--hard", "HEAD~2");
        clone.commitCode();
        push("+main");
        assertThat(reviewer.press("Merge pull request").text()).contains("main was rewritten");
    }

    @Test
    void aMergeMadeWithGitIsNoticed() throws IOException {
        pass(service.pushAndOpen(clone));
        service.tellEngine("nothing", "");
        clone.fetch().git("merge", "origin/" + service.review(clone).botBranch());
        push("main");
        assertThat(service.review(clone).state()).isEqualTo(Review.State.MERGED);
    }
}
