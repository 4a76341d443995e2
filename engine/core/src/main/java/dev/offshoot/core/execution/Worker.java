package dev.offshoot.core.execution;

import dev.offshoot.core.problem.Deadline;
import java.util.List;
import java.util.Map;

/** A JVM that runs a module's tests and candidates. It starts on first use, restarts itself, and serves one thread. */
public interface Worker extends AutoCloseable {
    /** Has the JVM start now, while the caller does other work. */
    void start();

    /** Runs existing tests. A class that hangs or ends the JVM is cut short, and what had finished is kept. */
    List<TestRun> runTests(List<String> testClasses, Deadline deadline);

    /** Runs tests, named {@code Class#method}, against mutants. Tells of each that there was time for whether it died. */
    Map<Integer, Boolean> screen(Map<Integer, List<String>> testsByMutant, Deadline deadline);

    /** Gives one outcome a candidate, in order. Neighbours that share a shell run fastest. */
    List<Outcome> run(List<Candidate> candidates, Deadline deadline);

    /**
     * Searches hole values, and gives one exploration a probe, in order.
     *
     * @param frontier per goal, the best distance so far; 0 if it is covered
     * @param constants numbers, chars and strings worth trying
     */
    List<Exploration> explore(
            List<Probe> probes, float[] frontier, List<Object> constants, long randomSeed, Deadline deadline);

    /** Makes the next call start from a fresh JVM, with all static state forgotten. */
    void restart();

    @Override
    void close();
}
