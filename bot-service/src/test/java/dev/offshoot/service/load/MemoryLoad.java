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
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;

/** The heap that a web node and a worker keep after the same work, with ten times the stored runs and reviews. */
record MemoryLoad(Fleet fleet) {
    private static final int FEW = 5_000;

    void measure(Consumer<String> results) throws IOException {
        fleet.stopWorkers();
        fleet.workers.add(
                fleet.worker("worker-memory", fleet.quickEngine, false).awaitReady());
        Path project = fleet.folder.resolve("memory");
        SampleProject.create(project, Instant.EPOCH);
        work(project, "warm-up");

        store(FEW);
        work(project, "few");
        double web = heapOf(fleet.web);
        double worker = heapOf(fleet.workers.get(0));
        store(10 * FEW);
        work(project, "many");
        results.accept(
                "Live heap at %d stored runs against %d: web %.2f times (from %.0f MB), worker %.2f times (from %.0f MB)"
                        .formatted(
                                10 * FEW,
                                FEW,
                                heapOf(fleet.web) / web,
                                web,
                                heapOf(fleet.workers.get(0)) / worker,
                                worker));
    }

    /** Copies of the runs that were made, and for every fifth a copy of its review, closed. */
    private void store(int runs) {
        copy("run", runs);
        copy("review", runs / 5);
        fleet.jdbc.update(
                "update review set state = 'CLOSED' where id not in (select min(id) from review group by branch_id)");
        fleet.jdbc.execute("analyze");
    }

    private void copy(String table, int total) {
        String columns = String.join(
                ", ",
                fleet.jdbc.queryForList(
                        "select column_name from information_schema.columns where table_schema = 'public' and table_name = ? and column_name <> 'id'",
                        String.class,
                        table));
        for (long have = fleet.count(table); have < total; have = fleet.count(table)) {
            fleet.jdbc.update(
                    "insert into %s (%s) select %2$s from %1$s limit ?".formatted(table, columns), total - have);
        }
    }

    private void work(Path project, String name) {
        for (int push = 0; push < 5; push++) {
            new Clone(name, project, fleet.web.gitUrl(name + push)).push("main");
        }
        Reviewer reviewer = Reviewer.logIn(fleet.web.address(), Node.PASSWORD);
        List<String> repositories = fleet.jdbc.queryForList("select name from repo order by id limit 20", String.class);
        for (String repository : repositories) {
            String page = "/repos/builtin/" + repository;
            for (String path : List.of("/", page, page + "/insights", "/runs/1", "/reviews/1")) {
                assertThat(reviewer.open(path).status()).as(path).isEqualTo(200);
            }
        }
        await().atMost(Duration.ofMinutes(5))
                .pollInterval(Duration.ofSeconds(1))
                .until(() -> Http.metric(fleet.web.address(), "offshoot_queue_depth") == 0);
    }

    /** In MB, of the objects that a full collection leaves. */
    private double heapOf(Node node) {
        String histogram = Programs.run(
                fleet.folder,
                List.of(
                        Node.JAVA.resolveSibling("jcmd").toString(),
                        String.valueOf(node.handle().pid()),
                        "GC.class_histogram"));
        return Long.parseLong(histogram.substring(histogram.lastIndexOf(' ') + 1)) / 1e6;
    }
}
