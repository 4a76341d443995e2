package dev.offshoot.service;

import static dev.offshoot.service.harness.Host.OWNER;
import static dev.offshoot.service.harness.Host.STRANGER;
import static dev.offshoot.service.harness.Project.soon;
import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.service.harness.ApiClient;
import dev.offshoot.service.harness.Host.PullView;
import dev.offshoot.service.harness.Reviewer;
import dev.offshoot.service.harness.ScriptedReports;
import dev.offshoot.service.review.Review;
import dev.offshoot.service.review.Review.State;
import dev.offshoot.service.review.RoundStore;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

/** The further stories of a forge where people log in, comment and open pull requests. */
abstract class PeopleStories extends ForgeStories {
    @Test
    void writersLogInThroughTheForgeAndStrangersSeeNothing() {
        String run = "/runs/" + project.push("main").id();
        String review = "/reviews/" + project.awaitReview(State.IN_REVIEW).id();
        String settings = project.page() + "/settings";

        Reviewer stranger = new Reviewer(service.address()).open("/").logInThrough(host, STRANGER);
        assertThat(stranger.text()).contains(STRANGER, "All repositories").doesNotContain("Shop-", "Add a repository");
        for (String path : List.of(
                review,
                review + "/source?path=" + ScriptedReports.RATES,
                run,
                project.page(),
                settings,
                project.page() + "/insights",
                project.page() + "/silenced")) {
            assertThat(stranger.open(path).status()).as(path).isEqualTo(404);
        }
        String step = String.valueOf(project.reviews().get(0).step());
        for (String path : List.of(
                review + "/close",
                review + "/drafts",
                run + "/again",
                run + "/cancel",
                project.page() + "/silenced/1/lift",
                project.page() + "/resume",
                settings)) {
            assertThat(stranger.post(path, "step", step).status()).as(path).isEqualTo(404);
        }

        ApiClient api = ApiClient.of(service.address(), stranger, true);
        assertThat(api.get("/repositories").json()).isEmpty();
        assertThat(api.get(run).status()).isEqualTo(404);
        assertThat(api.send(
                                "PATCH",
                                "/repositories/" + project.repo().orElseThrow().id() + "/budgets",
                                "{}")
                        .status())
                .isEqualTo(404);
        assertThat(api.send("PATCH", "/ceilings", "{}").status()).isEqualTo(403);
        assertThat(stranger.open("/ceilings").status()).isEqualTo(403);

        Reviewer owner = new Reviewer(service.address()).open(review);
        URI callback = host.authorize(owner.startLogin(host), OWNER);
        assertThat(new Reviewer(service.address()).open(callback.toString()).text())
                .contains("not started in this browser");
        assertThat(owner.open(callback.toString().replace("state=", "state=x")).text())
                .contains("not started in this browser");
        assertThat(owner.open(callback.toString()).text()).contains("Check each value");
        assertThat(owner.page().select("a:contains(See it on)").attr("href"))
                .contains(project.name())
                .endsWith("/" + project.pull().number());
        assertThat(owner.reviewCarefully().text()).contains("Round 1 by " + OWNER);
        assertThat(owner.open("/").text()).contains(project.name());
        assertThat(owner.open(project.page().toLowerCase(Locale.ROOT)).text()).contains(project.name());
        assertThat(ApiClient.of(service.address(), owner, false).get(run).status())
                .isEqualTo(200);
        assertThat(owner.open("/setup/github").text()).contains("for administrators");

        assertThat(owner.open(settings).text()).contains("main does not require");
        host.require(project.name(), "main", GATE);
        assertThat(owner.reload().text()).contains("Budgets").doesNotContain("merged unreviewed");
    }

    @Test
    void testsForAPullRequestFollowItWhenItMergesFirst() throws IOException {
        project.pushCovered();
        int feature = project.proposeFeature();
        project.awaitCheck(work().id("feature"), GATE, "passed");
        long review = project.awaitReview(State.IN_REVIEW).id();
        assertThat(project.pull().target()).isEqualTo("feature");
        assertThat(project.pull().asked()).containsExactly(OWNER);
        project.reviewer().reviewCarefully();
        project.awaitReview(State.READY);

        host.merge(project.name(), feature, true);
        String squashed = work().fetch().id("origin/main");
        soon().untilAsserted(() -> assertThat(project.botPulls())
                .filteredOn(pull -> pull.state().equals("open"))
                .singleElement()
                .satisfies(pull -> {
                    assertThat(pull.target()).isEqualTo("main");
                    assertThat(pull.draft()).isFalse();
                    assertThat(work().fetch().id("origin/" + pull.branch() + "~1"))
                            .isEqualTo(squashed);
                }));
        service.settle();
        assertThat(project.reviews()).extracting(Review::id).containsExactly(review);
        assertThat(service.component(RoundStore.class).findByReviewIdOrderById(review))
                .hasSize(1);
        assertThat(service.engineCalls())
                .filteredOn(call -> call.startsWith("finalize"))
                .hasSize(2);
        project.awaitCheck(project.pull().head(), GATE, "passed");
    }

    @Test
    void aRenamedRepositoryKeepsItsReviewAndWhatWasClosedStaysClosed() throws IOException {
        project.push("main");
        long review = project.awaitReview(State.IN_REVIEW).id();
        host.close(project.name(), project.pull().number());
        project.awaitReview(State.CLOSED);

        project.rename("Renamed-" + review);
        work().commit("README.md", text -> "Words\n");
        project.push("main");
        assertThat(project.reviews()).extracting(Review::id).containsExactly(review);
        assertThat(project.botPulls()).extracting(PullView::state).containsExactly("closed");
        assertThat(service.reviewer().open(project.page()).text()).contains("Renamed-", "Add 5 tests");
    }

    @Test
    void onlyAWritersWordRunsAForkOrStopsTheBot() throws IOException {
        project.pushCovered();
        work().git("checkout", "-b", "theirs");
        String forked = work().commit(ScriptedReports.RATES, text -> text + "// from a fork\n");
        int fork = host.openPullFromFork(project.name(), work(), "main");
        project.awaitCheck(forked, GATE, "passed");
        project.heard("comment", () -> host.comment(project.name(), fork, STRANGER, "/offshoot run again"));
        assertThat(project.runOf(forked)).isEmpty();
        host.comment(project.name(), fork, OWNER, "/offshoot run again");
        project.awaitRun(forked);
        project.awaitCheck(forked, ADVISORY, "neutral", "passed");
        assertThat(service.engineCalls())
                .last()
                .asString()
                .contains("--head " + forked)
                .containsPattern("--cache .*/work/[^/]+/cache/engine");
        assertThat(project.botPulls()).isEmpty();

        int feature = project.proposeFeature();
        project.awaitReview(State.IN_REVIEW);
        project.heard("comment", () -> host.comment(project.name(), feature, STRANGER, "/offshoot stop"));
        assertThat(project.reviews().get(0).branch().stopped()).isFalse();
        host.comment(project.name(), feature, OWNER, "/offshoot stop");
        project.awaitReview(State.CLOSED);
        String later = work().commitCode();
        work().push("feature");
        project.awaitCheck(later, GATE, "passed");
        service.settle();
        assertThat(service.engineCalls()).noneMatch(call -> call.contains(later));
        host.comment(project.name(), feature, OWNER, "/offshoot run again");
        project.awaitReview(State.IN_REVIEW);
        assertThat(service.engineCalls()).last().asString().contains("--head " + later);
    }

    @Test
    void testsMergedUnreviewedLandSwitchedOffAndAreThenCorrected() {
        project.push("main");
        project.awaitReview(State.IN_REVIEW);
        int draft = project.pull().number();
        host.merge(project.name(), draft, true);
        soon().untilAsserted(() -> assertThat(host.comments(project.name(), draft))
                .singleElement()
                .asString()
                .contains("switched off"));
        assertThat(work().fetch().testsAt("origin/main")).contains("Disabled");

        service.settle();
        Reviewer reviewer = project.reviewer().reviewCarefully();
        project.awaitReview(State.READY);
        project.awaitCheck(project.pull().head(), GATE, "passed");
        project.merge(reviewer);
        assertThat(work().fetch().testsAt("origin/main"))
                .containsOnlyOnce("pricesAParcelOverseas")
                .contains("assertEquals(1400, ")
                .doesNotContain("Disabled");
        assertThat(project.botPulls()).extracting(PullView::state).containsExactly("merged", "merged");
    }
}
