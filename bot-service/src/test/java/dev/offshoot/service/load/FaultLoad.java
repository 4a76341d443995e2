package dev.offshoot.service.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.offshoot.service.demo.SampleProject;
import dev.offshoot.service.harness.Clone;
import dev.offshoot.service.harness.Http;
import dev.offshoot.service.harness.Node;
import dev.offshoot.service.harness.Programs;
import dev.offshoot.service.harness.Reviewer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Pushes and reviews, while workers are killed, a disk fills, and the web node and the database crash. */
final class FaultLoad {
    private static final int PUSHES = 200;
    private static final int REAL_PUSHES = 6;
    private static final int KILLS = 20;
    private static final int REAL_KILLS = 10;
    private static final int WORKERS = 3;
    private static final String MERGE = "Merge pull request";

    private final Fleet fleet;
    private final Killer killer;
    private final Path project;
    private final Set<Long> answered = new HashSet<>();
    private final Set<Long> drafted = new HashSet<>();
    private int pushes;

    FaultLoad(Fleet fleet, long seed) throws IOException {
        this.fleet = fleet;
        killer = new Killer(fleet, new Random(seed));
        project = fleet.folder.resolve("project");
        SampleProject.create(project, Instant.EPOCH);
    }

    void measure(Consumer<String> results) throws IOException, InterruptedException {
        startWorkers(fleet.quickEngine, true);
        push(PUSHES / KILLS);
        fillTheDiskOf(fleet.workers.get(0));
        for (int kill = 1; kill <= KILLS; kill++) {
            push((PUSHES - pushes) / (KILLS - kill + 1));
            review();
            if (kill == KILLS / 3) {
                fleet.web.kill();
                fleet.startWeb(fleet.web.address().getPort());
            } else if (kill == 2 * KILLS / 3) {
                fleet.postgres.crash().run();
                Thread.sleep(5_000);
                fleet.postgres.recover().run();
                fleet.web.awaitReady();
            }
            killer.killOne(fleet.quickEngine, false);
        }
        settle();
        results.accept("Stand-in engine: %d pushes, %d kills %s, a full disk, a killed web node, a crashed database"
                .formatted(pushes, killer.kills(), killer.stages));
        check(results);

        fleet.stopWorkers();
        startWorkers(Node.REAL_ENGINE, false);
        push(REAL_PUSHES);
        for (int kill = 0; kill < REAL_KILLS; kill++) {
            killer.killOne(Node.REAL_ENGINE, true);
        }
        settle();
        results.accept("Real engine: %d more pushes, %d more kills; %d of all %d workers came back as new ones"
                .formatted(REAL_PUSHES, REAL_KILLS, killer.replacedAfresh, killer.kills()));
        check(results);
        mergeThroughAKill(results);
    }

    /** All at once, with the web node killed as soon as one has gone through. What is left open is merged again. */
    private void mergeThroughAKill(Consumer<String> results) throws IOException {
        List<Reviewer> reviewers = answered.stream()
                .map(id -> Reviewer.logIn(fleet.web.address(), Node.PASSWORD).open("/reviews/" + id))
                .toList();
        CompletableFuture<?>[] merges = reviewers.stream()
                .map(reviewer ->
                        CompletableFuture.runAsync(() -> reviewer.press(MERGE), task -> new Thread(task).start()))
                .toArray(CompletableFuture<?>[]::new);
        CompletableFuture.anyOf(merges).join();
        fleet.web.kill();
        long recorded = fleet.count("review where state = 'MERGED'");
        fleet.startWeb(fleet.web.address().getPort());
        settle();
        Reviewer reviewer = Reviewer.logIn(fleet.web.address(), Node.PASSWORD);
        for (long id : answered) {
            if (reviewer.open("/reviews/" + id).text().contains(MERGE)) {
                reviewer.press(MERGE);
            }
        }
        settle();
        List<String> commitsAdded = fleet
                .jdbc
                .queryForList(
                        "select p.name from repo p join branch b on b.repo_id = p.id join review v on v.branch_id = b.id where v.state = 'MERGED'",
                        String.class)
                .stream()
                .map(name -> new Clone(name, project, fleet.web.gitUrl(name)))
                .map(clone -> {
                    clone.git("fetch", clone.url(), "main");
                    return clone.git("rev-list", "--count", "main..FETCH_HEAD");
                })
                .toList();
        results.accept("%d merges at once, the web node killed with %d recorded: %d merged, %d of them in one commit"
                .formatted(answered.size(), recorded, commitsAdded.size(), Collections.frequency(commitsAdded, "1")));
        assertThat(commitsAdded).hasSameSizeAs(answered).containsOnly("1");
        assertThat(fleet.count("hosted_pull")).isEqualTo(pushes);
    }

    private void startWorkers(Path engine, boolean oneOnASmallDisk) throws IOException {
        for (int index = 0; index < WORKERS; index++) {
            fleet.workers.add(fleet.worker("worker-" + pushes + "-" + index, engine, oneOnASmallDisk && index == 0));
        }
        fleet.workers.forEach(Node::awaitReady);
        fleet.workers.forEach(worker -> assertThat(Http.metric(worker.address(), "offshoot_sandbox_up"))
                .as("sandbox")
                .isEqualTo(1));
    }

    /** Each to a repository of its own, so that no two can be joined into one run. */
    private void push(int count) {
        for (int left = count; left > 0; left--) {
            cloneOf(++pushes).push("main");
        }
    }

    private Clone cloneOf(int number) {
        return new Clone("r" + number, project, fleet.web.gitUrl("r" + number));
    }

    private void fillTheDiskOf(Node worker) throws IOException, InterruptedException {
        await().atMost(Duration.ofMinutes(2))
                .until(() -> worker.handle().descendants().findAny().isPresent());
        Path filler = Fleet.dataOf(worker).resolve("filler");
        assertThat(Programs.attempt(fleet.folder, List.of("cp", "/dev/zero", filler.toString()))
                        .output())
                .contains("No space left");
        assertThat(Http.get(worker.address().resolve("/ready")).statusCode()).isEqualTo(503);
        Thread.sleep(5_000);
        Files.delete(filler);
    }

    /** Answers two open reviews, and saves answers to a third without sending them. */
    private void review() {
        Reviewer reviewer = Reviewer.logIn(fleet.web.address(), Node.PASSWORD);
        List<Long> open =
                fleet.jdbc.queryForList("select id from review where state = 'IN_REVIEW'", Long.class).stream()
                        .filter(id -> !drafted.contains(id))
                        .limit(3)
                        .toList();
        for (long id : open) {
            reviewer.open("/reviews/" + id).fillCarefully();
            if (id == open.get(0)) {
                assertThat(reviewer.saveDraft().status()).isLessThan(300);
                drafted.add(id);
            } else {
                assertThat(reviewer.press("Submit review").status()).isEqualTo(200);
                answered.add(id);
            }
        }
    }

    private void settle() {
        await().atMost(Duration.ofMinutes(20))
                .pollInterval(Duration.ofSeconds(2))
                .until(() -> Http.metric(fleet.web.address(), "offshoot_queue_depth") == 0);
    }

    private void check(Consumer<String> results) {
        long proposed = fleet.count("repo p where (select count(*) from run r join branch b on b.id = r.branch_id"
                + " where b.repo_id = p.id and r.status = 'PROPOSED') = 1");
        long branches = IntStream.rangeClosed(1, pushes)
                .mapToObj(this::cloneOf)
                .mapToLong(clone -> clone.git("ls-remote", clone.url(), "refs/heads/offshoot/*")
                        .lines()
                        .count())
                .sum();
        List<Long> ready = fleet.jdbc.queryForList("select id from review where state = 'READY'", Long.class);
        Reviewer reviewer = Reviewer.logIn(fleet.web.address(), Node.PASSWORD);
        long kept = drafted.stream()
                .filter(id -> reviewer.open("/reviews/" + id)
                                .page()
                                .select("[type=radio][checked]")
                                .size()
                        == 5)
                .count();
        List<ProcessHandle> orphans = Node.stillRunning(killer.leftBehind);
        results.accept(
                ("  %d pushes: %d runs, %d proposed, %d pull requests, %d bot branches; %d of %d answered reviews ready;"
                                + " %d of %d drafts kept; %d orphans of %d processes")
                        .formatted(
                                pushes,
                                fleet.count("run"),
                                proposed,
                                fleet.count("hosted_pull"),
                                branches,
                                ready.size(),
                                answered.size(),
                                kept,
                                drafted.size(),
                                orphans.size(),
                                killer.leftBehind.size()));
        assertThat(List.of(fleet.count("run"), proposed, fleet.count("review"), fleet.count("hosted_pull"), branches))
                .as("%s", fleet.jdbc.queryForList("select id, message from run where status <> 'PROPOSED'"))
                .containsOnly((long) pushes);
        assertThat(fleet.jdbc.queryForList("select note from review where blocked"))
                .isEmpty();
        assertThat(ready).hasSameElementsAs(answered);
        assertThat(kept).isEqualTo(drafted.size());
        assertThat(orphans).isEmpty();
    }
}
