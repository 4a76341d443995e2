package dev.offshoot.service;

import static dev.offshoot.service.harness.Host.OWNER;
import static dev.offshoot.service.harness.Project.soon;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumingThat;

import dev.offshoot.service.forge.Check;
import dev.offshoot.service.forge.Forges;
import dev.offshoot.service.harness.Clone;
import dev.offshoot.service.harness.Host;
import dev.offshoot.service.harness.Host.PullView;
import dev.offshoot.service.harness.Project;
import dev.offshoot.service.harness.Reviewer;
import dev.offshoot.service.harness.ScriptedReports;
import dev.offshoot.service.harness.TestService;
import dev.offshoot.service.review.Reminders;
import dev.offshoot.service.review.Review;
import dev.offshoot.service.review.Review.State;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** What must go the same way on every forge. Each subclass supplies a host, and a service that is connected to it. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class ForgeStories {

    static final String GATE = Check.Kind.GATE.label();
    static final String ADVISORY = Check.Kind.ADVISORY.label();

    Host host;
    TestService service;
    Project project;

    /** Whether this forge signs a commit for the bot. */
    boolean signs() {
        return true;
    }

    /** Makes the main branch refuse unsigned commits, where the host can. */
    void requireSignatures() {}

    @BeforeEach
    void createARepository() throws IOException {
        service.startAfresh();
        project = new Project(host, service);
    }

    @Test
    void aPushEndsInAMergedAndReviewedPullRequest() {
        project.push("main");
        Review review = project.awaitReview(State.IN_REVIEW);
        PullView draft = project.pull();
        assertThat(draft.draft()).isTrue();
        assertThat(draft.target()).isEqualTo("main");
        assertThat(draft.title()).contains("Add 5 tests");
        assertThat(draft.body()).contains("wrong on purpose");
        assertThat(work().fetch().testsAt(draft.head())).contains("Disabled");
        assumingThat(hasPeople(), () -> {
            assertThat(draft.body()).contains(service.address() + "/reviews/" + review.id(), "pricesADomesticParcel");
            assertThat(draft.asked()).containsExactly(OWNER);
            project.awaitCheck(draft.head(), GATE, "waiting");
            project.awaitCheck(work().id("main"), ADVISORY, "neutral", "passed");
            host.require(project.name(), "main", GATE);
        });

        Reviewer reviewer = project.reviewer().reviewCarefully();
        project.awaitReview(State.READY);
        soon().until(() -> !project.pull().head().equals(draft.head()));
        assertThat(project.pull().draft()).isFalse();
        assumingThat(hasPeople(), () -> {
            project.awaitCheck(project.pull().head(), GATE, "passed");
            assertThat(project.pull().body()).contains("Reviewed by `admin`");
            assertThat(host.check(project.name(), draft.head(), GATE)).isEqualTo("waiting");
        });

        project.merge(reviewer);
        assertThat(work().fetch().git("log", "-p", "origin/main"))
                .contains("assertEquals(1400, ")
                .doesNotContain("Disabled");
        assertThat(project.botPulls()).extracting(PullView::state).containsExactly("merged");
    }

    @Test
    void tenPushesMakeOnePullRequestThatSparesAPersonsCommitAndStaysClosed() throws IOException {
        service.tellEngine("hold", "");
        for (int i = 0; i < 9; i++) {
            work().commitCode();
            work().push("main");
        }
        service.withdraw("hold");
        work().commitCode();
        project.push("main");
        project.awaitReview(State.IN_REVIEW);
        assertThat(project.botPulls()).hasSize(1);
        project.reviewer().reviewCarefully();
        String branch = project.awaitReview(State.READY).botBranch();

        work().fetch().git("checkout", "-b", branch, "origin/" + branch);
        String theirs = work().commit("NOTES.md", text -> "Mine\n");
        work().push(branch);
        assumingThat(hasPeople(), () -> project.awaitCheck(theirs, GATE, "waiting"));
        work().git("checkout", "main");
        work().commit(ScriptedReports.TESTS, text -> text + "// mine\n");
        project.push("main");
        assertThat(work().fetch().git("rev-list", "origin/" + branch)).contains(theirs);

        host.close(project.name(), project.pull().number());
        project.awaitReview(State.CLOSED);
        work().commit("README.md", text -> "Words\n");
        project.push("main");
        assertThat(project.botPulls()).extracting(PullView::state).containsExactly("closed");
    }

    @Test
    void threeIgnoredPullRequestsPauseTheBotUntilItIsResumed() throws IOException {
        for (int i = 0; i < 3; i++) {
            work().commitCode();
            project.push("main");
            project.awaitReview(State.IN_REVIEW);
            sweepAfter(8);
            sweepAfter(9);
            assertThat(project.pull().state()).isEqualTo("open");
            assumingThat(
                    hasPeople(),
                    () -> assertThat(
                                    host.comments(project.name(), project.pull().number()))
                            .hasSize(1));
            sweepAfter(15);
            project.awaitReview(State.CLOSED);
        }
        work().commitCode();
        if (hasPeople()) {
            project.heard("push", () -> work().push("main"));
        } else {
            work().push("main");
            service.settle();
        }
        assertThat(project.botPulls()).extracting(PullView::state).containsExactly("closed", "closed", "closed");

        Reviewer settings = service.reviewer().open(project.page() + "/settings");
        assertThat(settings.text()).contains("is paused");
        assertThat(settings.press("Resume").text()).contains("Saved").doesNotContain("is paused");
        work().commitCode();
        project.push("main");
        assertThat(project.pull().state()).isEqualTo("open");
    }

    @Test
    void commitsAreSignedAndSignedOffWhenTheSettingsSaySo() throws IOException {
        project.pushCovered();
        Reviewer settings = service.reviewer().open(project.page() + "/settings");
        assertThat(settings.tick("[type=checkbox]").press("Save").page().select("[checked]"))
                .hasSize(2);
        work().commitCode();
        project.push("main");
        if (!signs()) {
            assertThat(project.reviewer().text()).contains("cannot sign");
            settings.page().select("[name=sign]").removeAttr("checked");
            settings.press("Save");
            project.reviewer().press("Try again");
        }
        project.awaitReview(State.IN_REVIEW);
        requireSignatures();
        Reviewer reviewer = project.reviewer().reviewCarefully();
        String tip = "origin/" + project.awaitReview(State.READY).botBranch();

        assertThat(work().fetch().git("log", "-1", "--format=%B", tip))
                .endsWith(work().git("log", "-1", "--format=Signed-off-by: %an <%ae>", tip));
        assertThat(host.isSigned(project.name(), work().id(tip))).isEqualTo(signs());
        assumingThat(hasPeople(), () -> project.awaitCheck(work().id(tip), GATE, "passed"));
        project.merge(reviewer);
    }

    /** The built-in host has no people's pull requests, and with them no comments, checks or logins. */
    private boolean hasPeople() {
        return service.component(Forges.class).named(host.id()).hasPeoplesPulls();
    }

    Clone work() {
        return project.work();
    }

    private void sweepAfter(int days) throws IOException {
        service.component(Reminders.class).sweep(Instant.now().plus(Duration.ofDays(days)));
    }
}
