package dev.offshoot.service;

import static dev.offshoot.service.ForgeStories.GATE;
import static dev.offshoot.service.harness.Project.soon;
import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.service.harness.Clone;
import dev.offshoot.service.harness.Host;
import dev.offshoot.service.harness.Project;
import dev.offshoot.service.harness.ScriptedReports;
import dev.offshoot.service.harness.TestService;
import dev.offshoot.service.harness.github.GitHubHost;
import dev.offshoot.service.harness.github.Hooks.Message;
import dev.offshoot.service.harness.github.SharedGitHub;
import dev.offshoot.service.hook.CatchUp;
import dev.offshoot.service.review.Review;
import dev.offshoot.service.review.Review.State;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** People and webhooks that cross the bot's path. None of this depends on the forge, so it runs on the quickest. */
@ExtendWith(SharedGitHub.class)
class GitHubMannersTest {
    private GitHubHost github;
    private TestService service;
    private Project project;
    private Clone work;

    @BeforeEach
    void startWithACoveredMainBranch(SharedGitHub.Connected connected) throws IOException {
        github = connected.github();
        service = connected.service();
        service.startAfresh();
        project = new Project(github, service);
        work = project.work();
        project.pushCovered();
    }

    @AfterEach
    void theContractWasKept() {
        github.hooks().release();
        github.assertContractKept();
    }

    @Test
    void aPullRequestGetsItsRunWhetherThePollOrItsWebhookFindsItFirst() throws IOException {
        github.hooks().hold();
        project.proposeFeature();
        service.component(CatchUp.class).at(project.repo().orElseThrow());
        assertThat(project.runOf(work.id("feature")))
                .as("at the first poll it may be older than the bot")
                .isEmpty();
        github.hooks().release().forEach(github.hooks()::deliver);
        project.awaitRun(work.id("feature"));

        github.hooks().hold();
        work.git("checkout", "-b", "later", "main");
        String unheard = work.commitCode();
        work.push("later");
        github.openPull(project.name(), "later", "main");
        service.component(CatchUp.class).at(project.repo().orElseThrow());
        project.awaitRun(unheard);
    }

    @Test
    void aBranchThatMergesDuringItsFirstRunHasItsTestsMadeWhereItWent() throws IOException {
        service.tellEngine("hold", "");
        int feature = project.proposeFeature();
        soon().until(() -> service.engineCalls().size() == 2);

        github.merge(project.name(), feature, true);
        soon().until(() ->
                project.runOf(work.id("feature")).orElseThrow().message().contains("has ended"));
        service.withdraw("hold");

        project.awaitRun(work.fetch().id("origin/main"));
        assertThat(project.botPulls()).extracting(Host.PullView::target).containsExactly("main");
    }

    @Test
    void testsThatWereClosedOnABranchDoNotComeBackAfterItsMerge() throws IOException {
        int feature = project.proposeFeature();
        project.awaitReview(State.IN_REVIEW);
        github.close(project.name(), project.pull().number());
        project.awaitReview(State.CLOSED);

        github.merge(project.name(), feature, true);

        project.awaitRun(work.fetch().id("origin/main"));
        assertThat(project.botPulls()).extracting(Host.PullView::state).containsExactly("closed");
    }

    @Test
    void aBranchThatTakesInItsTargetGetsNoTestsForThatAndASecondPullRequestFromItNoRuns() throws IOException {
        service.tellEngine("nothing", "");
        int feature = project.proposeFeature();
        project.awaitRun(work.id("feature"));
        work.git("checkout", "main");
        String theirs = work.commit("src/main/java/Other.java", text -> "class Other {}\n");
        project.push("main");
        work.git("checkout", "feature");
        work.git("merge", "--no-edit", "main");

        assertThat(project.push("feature").base()).contains(theirs);

        work.push("main:refs/heads/release");
        project.heard("pull_request", () -> github.openPull(project.name(), "feature", "release"));
        assertThat(project.runs().get(0).branch().pullNumber()).contains(feature);
    }

    @Test
    void anEditedDraftPassesNoGateUnderAnotherNameAndIsNotClosedByTheBot() throws IOException {
        project.proposeFeature();
        String branch = project.awaitReview(State.IN_REVIEW).botBranch();
        work.fetch().git("checkout", "-b", branch, "origin/" + branch);
        String edited = work.commit("NOTES.md", text -> "Mine\n");
        work.push(branch);
        project.awaitCheck(edited, GATE, "waiting");
        service.tellEngine("nothing", "");

        work.push("HEAD:refs/heads/copy");
        github.openPull(project.name(), "copy", "main");
        project.awaitRun(edited);
        assertThat(github.check(project.name(), edited, GATE)).isEqualTo("waiting");

        work.git("checkout", "feature");
        work.commit(ScriptedReports.RATES, text -> text + "// otherwise\n");
        project.push("feature");
        project.awaitReview(State.CLOSED);
        assertThat(project.pull().state()).isEqualTo("open");
        assertThat(github.comments(project.name(), project.pull().number()))
                .singleElement()
                .asString()
                .contains("stays open");
    }

    @Test
    void aBranchThatWasUpdatedAfterItsReviewPassesAgainOnAWritersWord() throws IOException {
        work.commitCode();
        project.push("main");
        project.reviewer().reviewCarefully();
        Review review = project.awaitReview(State.READY);
        work.commit("README.md", text -> "Words\n");
        project.push("main");
        work.fetch().git("checkout", "-b", review.botBranch(), "origin/" + review.botBranch());
        work.git("merge", "--no-edit", "main");
        work.push(review.botBranch());
        String updated = work.id("HEAD");
        project.awaitCheck(updated, GATE, "waiting");

        github.comment(project.name(), project.pull().number(), Host.OWNER, "/offshoot run again");

        soon().until(() ->
                github.check(project.name(), project.pull().head(), GATE).equals("passed"));
        assertThat(work.fetch().git("rev-list", project.pull().head())).contains(updated);
        assertThat(project.botPulls()).hasSize(1);
    }

    @Test
    void aRemovalThatIsHeardAfterTheNextInstallIsIgnored() {
        github.hooks().hold();
        github.uninstall(project.name());
        List<Message> removal = github.hooks().release();
        project.heard("installation", () -> github.install(project.name()));

        project.heard("installation", () -> removal.forEach(github.hooks()::deliver));

        assertThat(project.repo().orElseThrow().removed()).isFalse();
    }
}
