package dev.offshoot.core.execution;

import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.problem.SideBySide;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** Shares large batches of candidates among several JVMs. All else goes to the first. */
final class WorkerPool implements Worker {
    /** Fewer do not repay a class's set-up in another JVM. */
    private static final int SMALLEST_SHARE = 20;

    private final List<Worker> workers;

    WorkerPool(List<Worker> workers) {
        this.workers = workers;
    }

    @Override
    public void start() {
        workers.forEach(Worker::start);
    }

    @Override
    public List<TestRun> runTests(List<String> testClasses, Deadline deadline) {
        return workers.get(0).runTests(testClasses, deadline);
    }

    @Override
    public Map<Integer, Boolean> screen(Map<Integer, List<String>> testsByMutant, Deadline deadline) {
        return workers.get(0).screen(testsByMutant, deadline);
    }

    @Override
    public List<Outcome> run(List<Candidate> candidates, Deadline deadline) {
        return shared(candidates, (worker, share) -> worker.run(share, deadline));
    }

    @Override
    public List<Exploration> explore(
            List<Probe> probes, float[] frontier, List<Object> constants, long randomSeed, Deadline deadline) {
        return shared(probes, (worker, share) -> worker.explore(share, frontier, constants, randomSeed, deadline));
    }

    @Override
    public void restart() {
        workers.forEach(Worker::restart);
    }

    @Override
    public void close() {
        workers.forEach(Worker::close);
    }

    /** Neighbours stay together, since they share a shell. */
    private <T, R> List<R> shared(List<T> items, BiFunction<Worker, List<T>, List<R>> work) {
        int count = Math.max(1, Math.min(workers.size(), items.size() / SMALLEST_SHARE));
        return SideBySide.run(
                        count,
                        i -> work.apply(
                                workers.get(i),
                                items.subList(items.size() * i / count, items.size() * (i + 1) / count)))
                .stream()
                .flatMap(List::stream)
                .toList();
    }
}
