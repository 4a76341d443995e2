package dev.offshoot.service.engine;

import dev.offshoot.service.config.ServiceOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Starts the engine's processes, limits their time, and ends them when the service stops. */
@Component
public class EngineProcesses {

    /** What Java and Maven need. The rest of the environment may hold the service's secrets. */
    private static final Pattern PASSED_ON = Pattern.compile(
            "PATH|HOME|USER|LANG|LC_.*|TZ|TMPDIR|TEMP|TMP|USERPROFILE|SYSTEMROOT|COMSPEC|PATHEXT|XDG_CACHE_HOME"
                    + "|JAVA_HOME|MAVEN_HOME|M2_HOME|MAVEN_OPTS|MAVEN_ARGS|MAVEN_USER_HOME|MVNW_REPOURL|OFFSHOOT_MAVEN_HOME",
            Pattern.CASE_INSENSITIVE);

    private static final long POLL_MILLIS = 500;
    private static final Set<Integer> SIGNALLED = Set.of(129, 130, 143);

    private final Set<Process> running = ConcurrentHashMap.newKeySet();
    private final CountDownLatch stopping = new CountDownLatch(1);
    private final ServiceOptions options;
    private final Clock clock;

    EngineProcesses(ServiceOptions options, Clock clock) {
        this.options = options;
        this.clock = clock;
    }

    /** Runs the engine to its end, calling {@code tick} now and then, and returns its exit status. */
    int run(List<String> arguments, Path folder, Path log, Duration limit, BooleanSupplier wanted, Runnable tick)
            throws IOException, EngineException {
        ProcessBuilder builder = new ProcessBuilder(Stream.concat(options.engineCommand().stream(), arguments.stream())
                        .toList())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().clear();
        builder.environment().putAll(options.environment());
        builder.environment().keySet().removeIf(PASSED_ON.asMatchPredicate().negate());
        Instant deadline = clock.instant().plus(limit);
        Process process = builder.start();
        running.add(process);
        try {
            process.getOutputStream().close();
            while (!isStopping() && !process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                if (clock.instant().isAfter(deadline)) {
                    throw new EngineException("The engine was stopped after " + limit.toMinutes()
                            + " minutes. Check that the project's build ends.");
                }
                if (!wanted.getAsBoolean()) {
                    throw new EngineException("The engine was stopped, since its result is no longer wanted.");
                }
                tick.run();
            }
            // Ctrl-C reaches the engine and the service together, and the engine may be the quicker to go.
            if (isStopping() || (SIGNALLED.contains(process.exitValue()) && stopping.await(5, TimeUnit.SECONDS))) {
                throw new StoppedException();
            }
            tick.run();
            return process.exitValue();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new StoppedException();
        } finally {
            end(process);
            running.remove(process);
        }
    }

    public boolean isStopping() {
        return stopping.getCount() == 0;
    }

    @EventListener(ContextClosedEvent.class)
    void stop() {
        stopping.countDown();
        running.forEach(EngineProcesses::end);
    }

    private static void end(Process process) {
        if (process.isAlive()) {
            List<ProcessHandle> descendants = process.descendants().toList();
            // Asked first, the engine clears its temporary files.
            process.destroy();
            process.onExit()
                    .completeOnTimeout(process, 3, TimeUnit.SECONDS)
                    .join()
                    .destroyForcibly();
            descendants.forEach(ProcessHandle::destroyForcibly);
        }
    }
}
