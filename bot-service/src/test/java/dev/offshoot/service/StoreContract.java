package dev.offshoot.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.offshoot.service.budget.Budget;
import dev.offshoot.service.budget.Budgets;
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
import dev.offshoot.service.run.Admission;
import dev.offshoot.service.run.Run;
import dev.offshoot.service.run.Runs;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.springframework.jdbc.core.JdbcTemplate;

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
        String review = "/reviews/" + service.review(reviewed).id();
        service.reviewer().open(review).fillCarefully().saveDraft();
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
        assertThat(service.reviewer().open(review).page().select("[type=radio][checked]"))
                .hasSameSizeAs(secondRound.keySet());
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

    /** Each thread stands for a worker: they share nothing but the database. */
    @Test
    void ofManyRunsThatAskAtOnceNoMoreAreAdmittedThanTheBudgetAllows() throws Exception {
        Clone clone = service.sample().configure("max-concurrent-runs: 3");
        service.tellEngine("nothing", "");
        for (int branch = 0; branch < 7; branch++) {
            clone.push(branch == 0 ? "main" : "main:refs/heads/other-" + branch);
        }
        service.settle();
        List<Run> runs = service.runs(clone);
        Budget budget = service.component(Budgets.class).of(service.repo(clone));
        JdbcTemplate database = service.component(JdbcTemplate.class);
        String ofTheRepo = " where branch_id in (select id from branch where repo_id = "
                + service.repo(clone).id() + ")";
        // As tasks that another worker holds, which this one leaves alone.
        runs.forEach(run -> await().ignoreExceptions()
                .until(() -> 1
                        == database.update(
                                "insert into scheduled_tasks (task_name, task_instance, execution_time, picked, picked_by, last_heartbeat, version) values ('branch', ?, current_timestamp, true, 'elsewhere', current_timestamp, 1)",
                                "" + run.branch().id())));
        database.update("update run set status = 'RUNNING', admitted = false" + ofTheRepo);
        var together = new CyclicBarrier(runs.size());
        ExecutorService workers = Executors.newFixedThreadPool(runs.size());
        int admitted = 0;
        try {
            for (Future<Boolean> answer : workers.invokeAll(runs.stream()
                    .<Callable<Boolean>>map(run -> () -> {
                        together.await();
                        return service.component(Admission.class)
                                .admit(run, budget)
                                .isPresent();
                    })
                    .toList())) {
                admitted += answer.get() ? 1 : 0;
            }
            assertThat(admitted).isEqualTo(3);
            assertThat(service.runs(clone))
                    .filteredOn(run -> run.hold().isPresent())
                    .hasSize(4);
        } finally {
            workers.shutdown();
            database.update("update run set status = 'CANCELLED'" + ofTheRepo);
            database.update("delete from scheduled_tasks where picked_by = 'elsewhere'");
        }
    }

    @Test
    void theSettingsOfAnEarlierSchemaAreCarriedOver() {
        FluentConfiguration earlier = Flyway.configure()
                .dataSource(service.component(DataSource.class))
                .schemas("earlier");
        earlier.target("4").load().migrate();
        JdbcTemplate database = service.component(JdbcTemplate.class);
        database.update(
                "insert into \"earlier\".repo (forge, forge_key, name, budget_seconds, max_tests) values ('builtin', 'a', 'a', 90, 2), ('builtin', 'b', 'b', 60, 5)");

        earlier.target("latest").load().migrate();

        assertThat(database.queryForList("select page_config from \"earlier\".repo order by name", String.class))
                .containsExactly("time-per-run: 90\nmax-tests: 2\n", "");
    }

    private static void assertHolds(String tests, Map<String, String> values) {
        values.forEach((call, value) ->
                assertThat(tests).containsAnyOf("(" + value + ", " + call, "(" + value + ".class, () -> " + call));
    }
}
