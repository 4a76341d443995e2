package dev.offshoot.service.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.offshoot.service.config.DataFolder;
import dev.offshoot.service.config.PutOffException;
import dev.offshoot.service.config.ServiceOptions;
import dev.offshoot.service.config.Trees;
import dev.offshoot.service.disk.Disk;
import dev.offshoot.service.sandbox.Bubblewrap;
import dev.offshoot.service.sandbox.Enclosure;
import dev.offshoot.service.sandbox.OpenGround;
import dev.offshoot.service.sandbox.Quota;
import dev.offshoot.service.sandbox.Watch;
import dev.offshoot.service.sandbox.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Scanner;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Starts the engine's processes, holds them to their limits, and ends them when the service stops. */
@Component
public class EngineProcesses {
    private static final long POLL_MILLIS = 500;
    private static final Set<Integer> SIGNALLED = Set.of(129, 130, 143);
    private static final int KILLED = 137;

    private final Set<Process> running = ConcurrentHashMap.newKeySet();
    private final CountDownLatch stopping = new CountDownLatch(1);
    private final ServiceOptions options;
    private final Quota quota;
    private final Disk disk;
    private final Clock clock;
    private final Enclosure enclosure;
    private final @Nullable String whyNoSandbox;

    EngineProcesses(ServiceOptions options, DataFolder data, Disk disk, Clock clock) throws IOException {
        this.options = options;
        this.disk = disk;
        this.clock = clock;
        quota = Quota.of(options);
        boolean wanted =
                options.isOn("OFFSHOOT_SANDBOX", true) && options.role().works();
        Bubblewrap sandbox = wanted ? Bubblewrap.find(options).orElse(null) : null;
        whyNoSandbox = sandbox != null
                ? failureOf(sandbox, data)
                : wanted ? "bubblewrap is not installed" : "OFFSHOOT_SANDBOX is false";
        enclosure = sandbox != null && whyNoSandbox == null ? sandbox : new OpenGround(options.environment());
    }

    /** Containers and hardened kernels often have the program but refuse it. */
    private static @Nullable String failureOf(Bubblewrap sandbox, DataFolder data) throws IOException {
        Path scratch = data.newScratch();
        Workspace workspace = new Workspace(scratch, scratch.resolve("cache")).create();
        try (Enclosure.Launch launch = sandbox.prepare(workspace, Bubblewrap.trial())) {
            Process trial = start(launch, workspace);
            trial.onExit().completeOnTimeout(trial, 1, TimeUnit.MINUTES).join();
            end(trial);
            return !trial.isAlive() && trial.exitValue() == 0
                    ? null
                    : "bubblewrap 0.8 or newer must be able to make namespaces, but it says: "
                            + EngineLog.endOf(workspace.log())
                                    .lines()
                                    .findFirst()
                                    .orElse("nothing");
        } catch (IOException e) {
            return "bubblewrap cannot be set up: " + e.getMessage();
        } finally {
            DataFolder.discard(scratch);
        }
    }

    /** Empty if the engine runs in the sandbox. */
    public Optional<String> whyNoSandbox() {
        return Optional.ofNullable(whyNoSandbox);
    }

    Path inside(Workspace workspace, Path path) {
        return enclosure.inside(workspace, path);
    }

    /** Runs the engine to its end, calling {@code tick} now and then, and returns its exit status. */
    int run(List<String> arguments, Workspace workspace, Duration limit, BooleanSupplier wanted, Runnable tick)
            throws IOException, EngineException {
        List<String> command = Stream.concat(options.engineCommand().stream(), arguments.stream())
                .toList();
        try (Enclosure.Launch launch = enclosure.prepare(workspace, command)) {
            // The kernel ends the sandbox with the thread that started it, so this one stays until it has ended.
            Process process = start(launch, workspace);
            running.add(process);
            Watch watch = new Watch(quota, () -> bytesIn(workspace));
            try (var warden = new Warden(process, watch, disk, limit, clock)) {
                return follow(process, warden, wanted, tick);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new StoppedException();
            } finally {
                end(process);
                running.remove(process);
            }
        }
    }

    private static Process start(Enclosure.Launch launch, Workspace workspace) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(launch.command())
                .directory(workspace.scratch().toFile())
                .redirectErrorStream(true)
                .redirectOutput(workspace.log().toFile());
        builder.environment().clear();
        builder.environment().putAll(launch.environment());
        return builder.start();
    }

    private int follow(Process process, Warden warden, BooleanSupplier wanted, Runnable tick)
            throws IOException, EngineException, InterruptedException {
        while (!isStopping() && !process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
            if (!checkIn(wanted, tick)) {
                throw new EngineException("The engine was stopped, since its result is no longer wanted.");
            }
        }
        // Ctrl-C reaches the engine and the service together, and the engine may be the quicker to go.
        if (isStopping() || (SIGNALLED.contains(process.exitValue()) && stopping.await(5, TimeUnit.SECONDS))) {
            throw new StoppedException();
        }
        checkIn(() -> true, tick);
        if (process.exitValue() != 0) {
            warden.throwIfPastALimit();
        }
        if (process.exitValue() == KILLED) {
            throw new PutOffException("The engine was killed, as when its machine runs out of memory.");
        }
        return process.exitValue();
    }

    /** Unlike Java, du sees the blocks that a file holds beyond its length, and folders at any depth. */
    private long bytesIn(Workspace workspace) throws IOException {
        long bytes = 0;
        for (Path folder : workspace.folders()) {
            if (whyNoSandbox != null) {
                bytes += Trees.bytesIn(folder);
                continue;
            }
            Process du = new ProcessBuilder("/usr/bin/du", "-sk", folder.toString())
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            try (Scanner said = new Scanner(du.getInputStream(), UTF_8)) {
                bytes += said.hasNextLong() ? said.nextLong() << 10 : 0;
            }
        }
        return bytes;
    }

    /** The engine needs no database, so it works on while that is away. */
    private static boolean checkIn(BooleanSupplier wanted, Runnable tick) {
        try {
            if (!wanted.getAsBoolean()) {
                return false;
            }
            tick.run();
        } catch (RuntimeException e) {
            if (!PutOffException.isDatabaseOutage(e)) {
                throw e;
            }
        }
        return true;
    }

    public int running() {
        return running.size();
    }

    public boolean isStopping() {
        return stopping.getCount() == 0;
    }

    @EventListener(ContextClosedEvent.class)
    void stop() {
        stopping.countDown();
        running.forEach(EngineProcesses::end);
    }

    /** Waits for the last of them, since their files are read and deleted next. */
    static void end(Process process) {
        List<ProcessHandle> descendants =
                process.isAlive() ? process.descendants().toList() : List.of();
        process.destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
        Stream.concat(Stream.of(process.toHandle()), descendants.stream())
                .map(handle -> handle.onExit().completeOnTimeout(handle, 2, TimeUnit.SECONDS))
                .toList()
                .forEach(CompletableFuture::join);
    }
}
