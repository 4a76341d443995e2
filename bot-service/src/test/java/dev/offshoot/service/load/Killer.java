package dev.offshoot.service.load;

import dev.offshoot.service.harness.Http;
import dev.offshoot.service.harness.Node;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;

/** Sends SIGKILL to busy workers at random moments, and replaces each. */
final class Killer {
    private static final String STAGE = """
            select coalesce(
                (select lower(v.state) from review v where cast(v.branch_id as varchar) = t.task_instance and v.state <> 'IN_REVIEW'),
                (select case when r.admitted then 'searching' else 'fetching' end from run r
                    where cast(r.branch_id as varchar) = t.task_instance and r.status = 'RUNNING'),
                'between steps')
            from scheduled_tasks t where t.task_name = 'branch' and t.picked_by = ?
                and not exists (select 1 from run r where cast(r.branch_id as varchar) = t.task_instance and r.attempts > 3)
            """;

    final Map<String, Integer> stages = new TreeMap<>();
    final List<ProcessHandle> leftBehind = new ArrayList<>();
    int replacedAfresh;

    private final Fleet fleet;
    private final Random random;

    Killer(Fleet fleet, Random random) {
        this.fleet = fleet;
        this.random = random;
    }

    /** Every other one comes back with an empty disk and a new name, so that its job must be taken over. */
    void killOne(Path engine, boolean inTheEngine) throws IOException, InterruptedException {
        long deadline = System.nanoTime() + Duration.ofMinutes(5).toNanos();
        while (System.nanoTime() < deadline) {
            Thread.sleep(random.nextInt(inTheEngine ? 8_000 : 1_000));
            int index = random.nextInt(fleet.workers.size());
            Node worker = fleet.workers.get(index);
            Optional<String> stage = stageOf(worker);
            if (stage.isPresent() && (!inTheEngine || runs(worker, engine))) {
                leftBehind.addAll(worker.kill());
                stages.merge(stage.get(), 1, Integer::sum);
                boolean afresh = kills() % 2 == 0;
                String name = afresh
                        ? "worker-new-" + ++replacedAfresh
                        : worker.data().getFileName().toString();
                fleet.workers.set(index, fleet.worker(name, engine, false));
                return;
            }
        }
        throw new AssertionError("No worker was busy after " + kills() + " kills");
    }

    int kills() {
        return stages.values().stream().mapToInt(Integer::intValue).sum();
    }

    /** A run that has been cut short three times is spared, since after five it is rightly given up. */
    private Optional<String> stageOf(Node worker) throws IOException {
        Path identity = Fleet.dataOf(worker).resolve("identity");
        return Files.exists(identity) && isUp(worker)
                ? fleet.jdbc.queryForList(STAGE, String.class, Files.readString(identity)).stream()
                        .findFirst()
                : Optional.empty();
    }

    private static boolean isUp(Node worker) {
        try {
            return Http.get(worker.address().resolve("/health")).statusCode() == 200;
        } catch (UncheckedIOException stillStarting) {
            return false;
        }
    }

    private static boolean runs(Node worker, Path engine) {
        return worker.handle()
                .descendants()
                .anyMatch(process -> process.info().command().orElse("").endsWith("/java")
                        && process.info().commandLine().orElse("").contains(engine.toString()));
    }
}
