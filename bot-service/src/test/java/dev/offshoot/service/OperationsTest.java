package dev.offshoot.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.offshoot.service.disk.Disk;
import dev.offshoot.service.engine.JobLogs;
import dev.offshoot.service.engine.Wardens;
import dev.offshoot.service.forge.RepoId;
import dev.offshoot.service.forge.builtin.BuiltInForge;
import dev.offshoot.service.harness.Clone;
import dev.offshoot.service.harness.Http;
import dev.offshoot.service.harness.Programs;
import dev.offshoot.service.harness.Reviewer;
import dev.offshoot.service.harness.TestService;
import dev.offshoot.service.repo.Repos;
import dev.offshoot.service.review.Review;
import dev.offshoot.service.run.Run;
import java.io.IOException;
import java.lang.reflect.Field;
import java.net.InetAddress;
import java.net.Socket;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.JdbcTemplate;

/** What an operator meets: trust, limits, probes, logs, and a worker in trouble. The engine is a scripted stand-in. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class OperationsTest {
    private static final String TOKEN = "the-metrics-token";

    private TestService service;

    @BeforeAll
    void start() throws IOException {
        service = new TestService(
                null,
                0,
                Map.of(
                        "OFFSHOOT_TRUST_ALL", "false",
                        "OFFSHOOT_REPOSITORY_MB", "2",
                        "OFFSHOOT_METRICS_TOKEN", TOKEN,
                        "OFFSHOOT_REQUESTS_PER_MINUTE", "400"));
    }

    @BeforeEach
    void startAfresh() throws IOException {
        service.startAfresh();
    }

    @AfterAll
    void stop() throws IOException {
        service.close();
    }

    @Test
    void withNoSandboxARepositoryRunsOnlyAfterTheOperatorTrustsIt() throws IOException {
        Clone clone = service.sample();
        clone.push("main");
        service.settle();
        assertThat(service.runs(clone).get(0).hold().orElseThrow().reason()).contains("no sandbox", "trusted");
        assertThat(service.engineCalls()).isEmpty();
        assertThat(metrics()).contains("offshoot_queue_depth{queue=\"held\"} 1.0", "offshoot_sandbox_up 0.0");
        assertThat(metrics()).containsPattern("offshoot_queue_age_seconds\\{queue=\"held\"} (?!0\\.0\n)\\d");

        Reviewer operator = service.reviewer().open(clone.page() + "/settings").press("Trust this repository");
        String review = "/reviews/" + service.review(clone).id();
        operator.press("Stop trusting").open(review).reviewCarefully();

        assertThat(service.review(clone).note()).contains("no sandbox");
        assertThat(service.engineCalls()).hasSize(1);
    }

    @Test
    void aRunWhoseEngineKeepsDyingStopsAndSaysWhy() throws IOException {
        Clone clone = trusted();
        service.tellEngine("hold", "");
        service.tellEngine("fail", "137");
        clone.push("main");
        await().atMost(TestService.PATIENCE).until(() -> service.engineCalls().size() == 1);
        jdbc().update("update run set attempts = 4 where status = 'RUNNING'");
        service.withdraw("hold");
        service.settle();

        assertThat(service.engineCalls()).hasSize(2);
        assertThat(service.runs(clone).get(0).message()).contains("cut short 5 times", "out of memory");
    }

    @Test
    void aReviewWhoseWorkerKeepsDyingStopsAndCanBeTriedAgain() throws IOException {
        Clone clone = trusted();
        Reviewer reviewer = service.pushAndOpen(clone);
        service.tellEngine("hold", "");
        service.tellEngine("fail", "137");
        reviewer.reviewCarefully();
        await().atMost(TestService.PATIENCE).until(() -> service.engineCalls().size() == 2);
        jdbc().update("update review set attempts = 5 where state = 'VERIFYING' and not blocked");
        service.withdraw("hold");
        assertThat(service.review(clone).note()).contains("cut short 5 times");

        service.withdraw("fail");
        reviewer.reload().press("Try again");

        assertThat(service.review(clone).state()).isEqualTo(Review.State.READY);
    }

    @Test
    void aPushPastTheLimitIsRefusedWithAdvice() throws IOException {
        Clone clone = service.sample();
        byte[] noise = new byte[3 << 20];
        new Random(0).nextBytes(noise);
        clone.commit("large.txt", old -> Base64.getEncoder().encodeToString(noise));

        Programs.Result push = clone.attempt("push", clone.url(), "main");

        assertThat(push.status()).isNotZero();
        assertThat(push.output()).contains("over the limit of 2 MB");
    }

    @Test
    void aFullDiskRefusesAPushWhichGoesThroughOnceThereIsRoom() throws IOException, ReflectiveOperationException {
        Clone clone = trusted();
        Disk disk = service.component(Disk.class);
        Field reserve = Disk.class.getDeclaredField("reserve");
        reserve.setAccessible(true);
        long usual = reserve.getLong(disk);
        reserve.setLong(disk, 1L << 56);
        try {
            assertThat(clone.attempt("push", clone.url(), "main").output()).contains("disk is full");
        } finally {
            reserve.setLong(disk, usual);
        }

        clone.push("main");

        assertThat(service.review(clone).state()).isEqualTo(Review.State.IN_REVIEW);
    }

    @Test
    void anEngineIsEndedAtItsTimeLimit() throws IOException {
        Process engine = new ProcessBuilder("sleep", "60").start();

        assertThatThrownBy(() -> Wardens.follow(engine, service.component(Disk.class), Duration.ofMillis(1)))
                .hasMessageContaining("The engine was stopped after");
        assertThat(engine.exitValue()).isEqualTo(137);
    }

    @Test
    void aChangeOfTooManyFilesIsRefusedAndTheNextOneIsNot() throws IOException {
        Clone clone = trusted();
        Path generated = Files.createDirectories(clone.folder().resolve("src/main/java/generated"));
        for (int file = 0; file <= 5_000; file++) {
            Files.createFile(generated.resolve("A" + file + ".java"));
        }
        clone.git("add", ".");
        clone.commitCode();
        clone.push("main");
        service.settle();
        assertThat(service.runs(clone).get(0).message()).contains("Over 5000 Java files");

        clone.commitCode();
        clone.push("main");
        service.settle();
        assertThat(service.runs(clone).get(0).status()).isEqualTo(Run.Status.PROPOSED);
    }

    @Test
    void aBodyOrATypedValuePastItsLimitIsRefused() throws IOException {
        try (Socket socket =
                new Socket(InetAddress.getLoopbackAddress(), service.address().getPort())) {
            socket.getOutputStream().write("POST /login HTTP/1.0\r\nContent-Length: 3000000\r\n\r\n".getBytes(UTF_8));
            assertThat(new String(socket.getInputStream().readNBytes(12), UTF_8))
                    .endsWith(" 413");
        }

        Reviewer reviewer = service.pushAndOpen(trusted())
                .fill((subject, shown) -> "1".repeat(10_001))
                .press("Submit review");

        assertThat(reviewer.text()).contains("A value may have 10000 characters");
    }

    @Test
    void anAddressPastItsRateWaitsAndOthersDoNot() {
        // The proxy's header counts, since the request comes from loopback.
        HttpRequest.Builder eager =
                HttpRequest.newBuilder(service.address().resolve("/api/repos")).header("X-Forwarded-For", "192.0.2.1");

        HttpResponse<String> refused = Stream.generate(() -> Http.send(eager))
                .limit(802)
                .filter(reply -> reply.statusCode() == 429)
                .findFirst()
                .orElseThrow();

        assertThat(refused.body()).contains("400 requests a minute");
        assertThat(refused.headers().firstValue("Retry-After")).isPresent();
        assertThat(Http.get(service.address().resolve("/login")).statusCode()).isEqualTo(200);
    }

    @Test
    void metricsNeedTheirTokenAndProbesDoNot() {
        assertThat(Stream.of("/health", "/ready", "/metrics")
                        .map(path -> Http.get(service.address().resolve(path)).statusCode()))
                .containsExactly(200, 200, 401);
    }

    @Test
    void logsOlderThanThirtyDaysAreForgotten() {
        jdbc().update(
                        "insert into job_log values ('old', 'a', now() - interval '31' day), ('new', 'b', now() - interval '29' day)");
        JobLogs logs = service.component(JobLogs.class);

        logs.forgetOld();

        assertThat(logs.named("old")).isEmpty();
        assertThat(logs.named("new")).contains("b");
    }

    @Test
    void aCrashsLocksDoNotOutliveItAndACopyOfTheFolderIsABackup(@TempDir Path backup) throws IOException {
        Clone clone = trusted();
        service.pushAndOpen(clone).fillCarefully().saveDraft();
        String review = "/reviews/" + service.review(clone).id();
        String mirror = "mirrors/" + service.repo(clone).id() + ".git";

        service.restart(
                () -> Programs.run(service.data(), List.of("sh", "-ec", """
                cp -R repositories database identity lock "$0"
                rm -r repositories database identity lock logs
                cp -R "$0"/* .
                touch "$1/refs/heads/main.lock" "repositories/$2.git/refs/heads/main.lock"
                """, backup.toString(), mirror, clone.name())));

        assertThat(service.reviewer().open(review).page().select("[type=radio][checked]"))
                .hasSize(5);
        String head = clone.commitCode();
        clone.push("main");
        service.settle();
        assertThat(service.runs(clone).get(0).head()).isEqualTo(head);
        assertThat(service.engineCalls()).hasSize(2).last().asString().contains("--head " + head);
    }

    private Clone trusted() throws IOException {
        Clone clone = service.sample();
        service.component(Repos.class).seen(new RepoId(BuiltInForge.ID, clone.name(), clone.name()));
        jdbc().update("update repo set trusted = true where name = ?", clone.name());
        return clone;
    }

    private String metrics() {
        return Http.send(HttpRequest.newBuilder(service.address().resolve("/metrics"))
                        .header("Authorization", "Bearer " + TOKEN))
                .body();
    }

    private JdbcTemplate jdbc() {
        return service.component(JdbcTemplate.class);
    }
}
