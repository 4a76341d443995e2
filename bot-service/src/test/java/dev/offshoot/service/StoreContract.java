package dev.offshoot.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.offshoot.service.forge.RepoId;
import dev.offshoot.service.forge.builtin.BuiltInForge;
import dev.offshoot.service.harness.Clone;
import dev.offshoot.service.harness.Reviewer;
import dev.offshoot.service.harness.ScriptedReports;
import dev.offshoot.service.harness.TestService;
import dev.offshoot.service.repo.Branch;
import dev.offshoot.service.repo.Branches;
import dev.offshoot.service.repo.Repos;
import dev.offshoot.service.review.Review;
import dev.offshoot.service.review.RoundStore;
import dev.offshoot.service.run.Run;
import dev.offshoot.service.run.Runs;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** What must hold on every database. The engine is a scripted stand-in; git and the database are real. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class StoreContract {

    TestService service;

    @BeforeEach
    void forgetTheScript() throws IOException {
        service.resetScript();
    }

    @Test
    void aPushBecomesAReviewedMergeWithNoDecoyInItsHistory() throws IOException {
        Clone clone = service.sample();
        Reviewer reviewer = service.pushAndOpen(clone);
        String branch = "origin/" + service.review(clone).botBranch();
        String draft = clone.fetch().id(branch);
        Map<String, String> shown = reviewer.shown();

        assertThat(shown).hasSize(5).isNotEqualTo(ScriptedReports.TRUTH);
        assertHolds(clone.testsAt(branch), shown);
        assertThat(clone.testsAt(branch).lines().filter(line -> line.contains("Disabled(")))
                .hasSize(5);
        assertThat(reviewer.text()).contains("Draft").doesNotContain("Merge pull request");

        reviewer.reviewCarefully();
        service.settle();
        assertThat(reviewer.reload().press("Merge pull request").text()).contains("Merged into main");

        assertHolds(clone.fetch().testsAt("origin/main"), ScriptedReports.TRUTH);
        assertThat(clone.git("log", "-p", "origin/main")).doesNotContain("Disabled", draft);
        assertThat(clone.id("origin/main~1")).isEqualTo(clone.id("main"));
        assertThat(service.runs(clone)).hasSize(1);
        assertThat(service.engineCalls())
                .hasSize(2)
                .first()
                .asString()
                .contains("--base " + clone.id("main~1"), "--budget 60s --max-tests 5");
    }

    @Test
    void aRestartLosesNeitherARunNorAReviewNorAnUnrecordedPush() throws IOException {
        Clone reviewed = service.sample();
        Map<String, String> secondRound =
                service.pushAndOpen(reviewed).confirmEverything().shown();
        Clone running = service.sample();
        service.tellEngine("hold", "");
        running.push("main");
        await().atMost(TestService.PATIENCE).until(() -> service.engineCalls().size() == 2);
        Clone unrecorded = service.sample();

        service.restart(() -> unrecorded.git(
                "clone",
                "--bare",
                ".",
                service.data()
                        .resolve("repositories/" + unrecorded.name() + ".git")
                        .toString()));
        service.withdraw("hold");

        assertThat(service.reviewer()
                        .open("/reviews/" + service.review(reviewed).id())
                        .shown())
                .isEqualTo(secondRound);
        assertThat(List.of(reviewed, running, unrecorded)).allSatisfy(clone -> {
            assertThat(service.runs(clone)).extracting(Run::status).containsExactly(Run.Status.PROPOSED);
            assertThat(service.reviews(clone)).extracting(Review::state).containsExactly(Review.State.IN_REVIEW);
        });
    }

    @Test
    void ofTwoReviewersAtOnceOnlyOneIsJudged() throws IOException {
        Clone clone = service.sample();
        List<Reviewer> both = List.of(service.pushAndOpen(clone), service.pushAndOpen(clone));

        List<Integer> statuses = both.parallelStream()
                .map(reviewer -> reviewer.confirmEverything().status())
                .toList();

        assertThat(statuses).containsExactlyInAnyOrder(200, 409);
        assertThat(service.component(RoundStore.class)
                        .findByReviewIdOrderById(service.review(clone).id()))
                .hasSize(1);
    }

    @Test
    void aPushHeardManyTimesAtOnceIsOneRunAndAnyTextIsStored() throws IOException {
        Clone clone = service.sample();
        clone.git(
                "clone",
                "--bare",
                ".",
                service.data().resolve("repositories/" + clone.name() + ".git").toString());
        service.tellEngine(
                "replace", "\"notes\": []\n\"notes\": [\"\\u0000 \\ud800 \\u00e9" + "x".repeat(2_000_000) + "\"]");
        RepoId id = new RepoId(BuiltInForge.ID, clone.name(), clone.name());
        String head = clone.id("main");

        IntStream.range(0, 8).parallel().forEach(i -> {
            Branch main = service.component(Branches.class)
                    .of(service.component(Repos.class).of(id), "main");
            service.component(Runs.class).pushed(main, head, "");
        });

        assertThat(service.review(clone).findings().report().notes().get(0))
                .startsWith("\0 \ud800 \u00e9")
                .hasSize(2_000_005);
        assertThat(service.runs(clone)).hasSize(1);
    }

    private static void assertHolds(String tests, Map<String, String> values) {
        values.forEach((call, value) ->
                assertThat(tests).containsAnyOf("(" + value + ", " + call, "(" + value + ".class, () -> " + call));
    }
}
