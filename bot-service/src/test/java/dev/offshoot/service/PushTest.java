package dev.offshoot.service;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.service.harness.Clone;
import dev.offshoot.service.harness.Reviewer;
import dev.offshoot.service.harness.ScriptedReports;
import dev.offshoot.service.review.Review;
import dev.offshoot.service.run.Run;
import dev.offshoot.service.run.Runs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PushTest extends Story {

    @Test
    void pushesThatWaitBecomeOneRunFromTheLastProcessedCommit() throws IOException {
        service.tellEngine("nothing", "");
        service.tellEngine("hold", "");
        String first = clone.id("main");
        clone.push("main");
        awaitEngineCall(1);
        for (int i = 0; i < 4; i++) {
            clone.commitCode();
            clone.push("main");
        }
        service.withdraw("hold");

        assertThat(lastRun().status()).isEqualTo(Run.Status.NOTHING_TO_ADD);
        assertThat(service.engineCalls())
                .hasSize(2)
                .last()
                .asString()
                .contains("--base " + first + " --head " + clone.id("main"));
        assertThat(service.reviews(clone)).isEmpty();
        assertThat(service.reviewer().open("/runs/" + lastRun().id()).text())
                .contains("No new test reached", "No input met its condition.");
        assertThat(service.script().resolve("environment"))
                .content()
                .contains("OFFSHOOT_MAVEN_HOME=/maven")
                .doesNotContain("secret");
    }

    @Test
    void aFailedRunSaysWhyAndItsCommitsAreCoveredByTheNext() throws IOException {
        service.tellEngine("fail", "3");
        String base = clone.id("main~1");
        Reviewer reviewer = service.reviewer().open("/runs/" + push("main").id());
        assertThat(reviewer.text()).contains("Failed", "The project does not compile: A.java", "Building the project");

        service.tellEngine("fail", "1");
        reviewer.press("Run again");
        assertThat(lastRun().message()).contains("Offshoot's fault");

        service.withdraw("fail");
        clone.commitCode();
        assertThat(push("main").base()).contains(base);
    }

    @Test
    void aPushThatChangesNothingForTheTestsLeavesThePullRequestAlone() throws IOException {
        Reviewer reviewer = service.pushAndOpen(clone);
        Optional<String> draft = service.review(clone).botCommit();

        clone.commit("README.md", text -> "Words");
        assertThat(push("main").message()).contains("No code changed");
        clone.commitCode();
        assertThat(push("main").message()).contains("already holds these tests");

        assertThat(service.review(clone).botCommit()).isEqualTo(draft);
        assertThat(pass(reviewer).press("Merge pull request").text()).contains("Merged into main");
        assertThat(clone.fetch().git("log", "-p", "origin/main"))
                .contains("Words", "pricesAParcelOverseas")
                .doesNotContain("Disabled");
    }

    @Test
    void aPushInMidReviewUpdatesThePullRequestAndKeepsTheAnswers() throws IOException {
        Reviewer reviewer = service.pushAndOpen(clone);
        Map<String, String> shown = reviewer.shown();
        String head = clone.commit(ScriptedReports.TESTS, text -> text + "// mine\n");
        push("main");

        assertThat(reviewer.reviewCarefully().text()).contains("changed while the page was open");
        assertThat(reviewer.shown()).isEqualTo(shown);
        assertThat(service.reviews(clone)).hasSize(1);
        assertThat(clone.fetch().id("origin/" + service.review(clone).botBranch() + "~1"))
                .isEqualTo(head);
        assertThat(reviewer.press("Submit review").text()).containsAnyOf("Review passed", "Ready to merge");

        clone.commit(ScriptedReports.TESTS, text -> text + "// mine too\n");
        push("main");
        assertThat(service.review(clone).state()).isEqualTo(Review.State.READY);
        assertThat(clone.fetch().testsAt("origin/" + service.review(clone).botBranch()))
                .contains("mine too")
                .doesNotContain("Disabled");
    }

    @Test
    void anUnrelatedPushKeepsTheReviewedTestsWhateverItsSearchFindsAndVerifiesThemAgain() throws IOException {
        Reviewer reviewer = service.pushAndOpen(clone);
        Map<String, String> shown = reviewer.shown();
        service.tellEngine("nothing", "");
        clone.commit("src/main/java/Other.java", text -> "class Other {}\n");
        assertThat(push("main").message()).isEqualTo("Kept 5 tests of the open pull request, and added none.");
        assertThat(reviewer.reload().shown()).isEqualTo(shown);
        pass(reviewer);

        String head = clone.commit("src/main/java/Other.java", text -> text + "// more\n");
        push("main");
        assertThat(service.reviews(clone)).extracting(Review::state).containsExactly(Review.State.READY);
        assertThat(service.engineCalls())
                .filteredOn(call -> call.startsWith("finalize"))
                .hasSize(2);
        assertThat(clone.fetch().id("origin/" + service.review(clone).botBranch() + "~1"))
                .isEqualTo(head);

        clone.commitCode();
        push("main");
        assertThat(service.review(clone).state()).isEqualTo(Review.State.CLOSED);
    }

    @Test
    void aClosedPullRequestDoesNotComeBackEvenFromARunInProgress() throws IOException {
        String first = clone.id("main");
        Reviewer reviewer = service.pushAndOpen(clone);
        service.tellEngine("hold", "");
        clone.commitCode();
        clone.push("main");
        awaitEngineCall(2);

        assertThat(reviewer.press("Close pull request").text()).contains("Closed without merging");
        service.withdraw("hold");

        assertThat(lastRun().base()).contains(first);
    }

    @Test
    void aStopEndsTheEngineThatIsAtWork() throws IOException {
        service.tellEngine("hold", "");
        clone.push("main");
        awaitEngineCall(1);

        service.component(Runs.class).stop(service.runs(clone).get(0).branch(), false, "Stopped by a writer.");

        // The engine is still held, so the branch has no work left only if it was ended.
        assertThat(lastRun().message()).isEqualTo("Stopped by a writer.");
        assertThat(service.reviews(clone)).isEmpty();
    }

    @Test
    void aNewBranchIsMeasuredFromWhereItForkedAndItsDeletionClosesItsPullRequest() throws IOException {
        push("main");
        clone.git("checkout", "-b", "feature/x");
        clone.commitCode();
        clone.commitCode();
        assertThat(push("feature/x").base()).contains(clone.id("main"));

        push(":feature/x");
        assertThat(service.reviews(clone))
                .extracting(Review::state)
                .containsExactly(Review.State.CLOSED, Review.State.IN_REVIEW);
    }

    @Test
    void aRootCommitStaysInScopeUntilItsPullRequestEnds() throws IOException {
        push("main~1:refs/heads/main");
        push("main");
        assertThat(service.engineCalls())
                .noneMatch(call -> call.contains("--base"))
                .last()
                .asString()
                .startsWith("generate ");
    }

    @Test
    void aForcedPushIsMeasuredFromWhatIsLeftInCommon() throws IOException {
        service.tellEngine("nothing", "");
        push("main");
        clone.git("commit", "--amend", "-m", "Reworded");
        assertThat(push("+main").base()).contains(clone.id("main~1"));
    }

    @Test
    void aShallowCloneIsToldWhatToFetch(@TempDir Path folder) {
        clone.git("clone", "--depth", "1", clone.folder().toUri().toString(), folder.toString());
        assertThat(new Clone(clone.name(), folder, clone.url())
                        .attempt("push", clone.url(), "main")
                        .output())
                .contains("git fetch --unshallow");
    }

    @ParameterizedTest
    @CsvSource({
        "src/test/java/shop/shipping/ShippingRatesTest,src/main/java/shop/shipping/ShippingRates,no test source",
        "src/test/java,../test/java,no test source",
        "ShippingRatesTest.java,NoSuchTest.java,'missing, a link, or over 8 MB'",
        "'\"head\": \"','\"head\": \"0',another commit",
        "'\"afterLine\": 14','\"afterLine\": 999',does not fit",
        "'\"end\": ','\"end\": 99',does not fit",
        "'\"350\"','\"exit(0)\"',does not fit",
        "'\"skeleton\": null','\"skeleton\": \"\"',creates a file that exists"
    })
    void aReportThatOverstepsIsRefused(String good, String bad, String reason) throws IOException {
        service.tellEngine("replace", good + "\n" + bad);
        assertThat(push("main").message()).contains("was refused", reason);
        assertThat(clone.git("ls-remote", clone.url())).doesNotContain("offshoot/");
    }
}
