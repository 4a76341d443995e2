package dev.offshoot.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.offshoot.service.engine.EngineProcesses;
import dev.offshoot.service.harness.Clone;
import dev.offshoot.service.harness.Http;
import dev.offshoot.service.harness.Node;
import dev.offshoot.service.harness.Postgres;
import dev.offshoot.service.harness.Reviewer;
import dev.offshoot.service.harness.TestService;
import dev.offshoot.service.repo.Leases;
import dev.offshoot.service.review.Review;
import dev.offshoot.service.review.Reviews;
import dev.offshoot.service.run.Run;
import dev.offshoot.service.run.Runs;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.util.Arrays;
import java.util.Base64;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.springframework.jdbc.core.JdbcTemplate;

/** Two web nodes and a worker that share only PostgreSQL. The engine is a scripted stand-in. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ClusterTest {
    private Postgres postgres;
    private TestService host;
    private TestService web;
    private TestService worker;

    @BeforeAll
    void start() throws IOException {
        postgres = Postgres.start();
        host = node("web", true);
        web = node("web", false);
        worker = node("worker", false);
    }

    private TestService node(String role, boolean hostsGit) throws IOException {
        return new TestService(
                postgres.database(),
                0,
                Map.of(
                        "OFFSHOOT_ROLE",
                        role,
                        "OFFSHOOT_HOST_GIT",
                        String.valueOf(hostsGit),
                        "OFFSHOOT_ADMIN_PASSWORD",
                        Node.PASSWORD));
    }

    @BeforeEach
    void startAfresh() throws IOException {
        worker.startAfresh();
    }

    @AfterAll
    void stop() throws IOException {
        for (TestService node : Arrays.asList(worker, web, host)) {
            if (node != null) {
                node.close();
            }
        }
        if (postgres != null) {
            postgres.stop().run();
        }
    }

    @Test
    void aPushToOneNodeIsRunByTheWorkerAndReviewedAndMergedOnAnother() throws IOException {
        Clone clone = host.sample();
        Reviewer reviewer = host.pushAndOpen(clone).fillCarefully().saveDraft();
        String log = web.address() + "/logs/run-" + host.runs(clone).get(0).id();
        String review = web.address() + "/reviews/" + host.review(clone).id();

        assertThat(reviewer.open(log).text()).contains("would give the review's answers away");
        assertThat(reviewer.open(review).page().select("[type=radio][checked]")).hasSize(5);
        reviewer.press("Submit review");
        host.settle();

        assertThat(reviewer.open(review).press("Merge pull request").text()).contains("Merged into main");
        assertThat(clone.fetch().id("origin/main~1")).isEqualTo(clone.id("main"));
        assertThat(reviewer.open(log.replace("/logs/run-", "/runs/")).page().select("a[href^=/logs/run-]"))
                .hasSize(1);
        assertThat(reviewer.open(log).body()).contains("Building the project");
        assertThat(worker.engineCalls()).hasSize(2);
        assertThat(host.engineCalls()).isEmpty();
        assertThat(web.engineCalls()).isEmpty();
    }

    @Test
    void gitIsNotTakenFromANodeThatStillAnswers() {
        assertThatThrownBy(() -> node("web", true)).hasMessageContaining("hosts git. Leave out --host-git");
    }

    @Test
    void eachNodeKeepsToItsRole() throws IOException {
        assertThat(Http.get(worker.address().resolve("/ready")).statusCode()).isEqualTo(200);
        assertThat(Http.get(worker.address().resolve("/login")).statusCode()).isEqualTo(404);
        assertThat(web.sample().attempt("push", web.gitUrl("astray"), "main").output())
                .contains("This node does not host git");
        String operator = "Basic " + Base64.getEncoder().encodeToString(("admin:" + Node.PASSWORD).getBytes(UTF_8));
        assertThat(Http.send(HttpRequest.newBuilder(host.address().resolve("/node/any/head"))
                                .header("Authorization", operator))
                        .statusCode())
                .isEqualTo(403);
    }

    @Test
    void aSilentWorkersJobIsTakenOverAndItCanRecordNothingWhenItWakes() throws IOException {
        Clone clone = held();
        JdbcTemplate jdbc = Postgres.jdbc(postgres.database());

        jdbc.update("update scheduled_tasks set picked_by = 'a dead worker', version = version + 1,"
                + " last_heartbeat = now() - interval '1 hour' where task_name = 'branch'");
        await().atMost(TestService.PATIENCE).until(() -> worker.engineCalls().size() == 2);
        await().atMost(TestService.PATIENCE)
                .until(() -> worker.component(EngineProcesses.class).running() == 1);
        worker.withdraw("hold");

        assertOnePullRequest(clone);
    }

    @Test
    void aThreadWhoseLeaseHasPassedOnCannotChangeARunOrAReview() throws IOException {
        Clone clone = host.sample();
        clone.push("main");
        Review review = host.review(clone);
        Run run = host.runs(clone).get(0);

        worker.component(Leases.class).hold(review.branch().id(), () -> {
            Postgres.jdbc(postgres.database()).update("update branch set lease = lease + 1");

            assertThatThrownBy(() -> worker.component(Runs.class).cancel(run, "late"))
                    .hasMessageContaining("taken");
            assertThatThrownBy(() -> worker.component(Reviews.class).complete(review, current -> {}))
                    .hasMessageContaining("taken");
        });
    }

    @Test
    void aRunOutlastsACrashOfTheDatabase() throws IOException {
        Clone clone = held();
        Reviewer reviewer = web.reviewer();

        postgres.crash().run();
        try {
            assertThat(Http.get(web.address().resolve("/health")).statusCode()).isEqualTo(200);
            assertThat(reviewer.open("/").status()).isEqualTo(503);
            assertThat(reviewer.body()).contains("The database is not answering");
        } finally {
            postgres.recover().run();
        }
        await().ignoreExceptions()
                .atMost(TestService.PATIENCE)
                .until(() -> !host.runs(clone).isEmpty());
        worker.withdraw("hold");

        assertOnePullRequest(clone);
    }

    private Clone held() throws IOException {
        Clone clone = host.sample();
        worker.tellEngine("hold", "");
        clone.push("main");
        await().atMost(TestService.PATIENCE).until(() -> worker.engineCalls().size() == 1);
        return clone;
    }

    private void assertOnePullRequest(Clone clone) {
        host.settle();
        assertThat(host.runs(clone)).extracting(Run::status).containsExactly(Run.Status.PROPOSED);
        assertThat(host.reviews(clone)).extracting(Review::state).containsExactly(Review.State.IN_REVIEW);
        assertThat(clone.git("ls-remote", clone.url(), "refs/heads/offshoot/*")).hasLineCount(1);
    }
}
