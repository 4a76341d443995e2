package dev.offshoot.core.execution;

import dev.offshoot.core.problem.Deadline;
import dev.offshoot.worker.wire.Decoder;
import dev.offshoot.worker.wire.Encoder;
import dev.offshoot.worker.wire.Inbox;
import dev.offshoot.worker.wire.Outbox;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** One life of a worker: the process, the pipes to it, and its folder. */
final class WorkerJvm implements AutoCloseable {
    private static final int MAX_NOISE = 16_000;
    private static final Duration TIME_TO_DIE = Duration.ofSeconds(5);

    /** About what the objects that hold a message take, in bytes. */
    private static final int OVERHEAD = 256;

    private final Process process;
    private final Path folder;
    private final Thread writer;
    private final List<Thread> readers;
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private final ByteArrayOutputStream errors = new ByteArrayOutputStream();

    /** An empty element marks the end of the output. */
    private final BlockingQueue<Optional<Decoder>> messages = new LinkedBlockingQueue<>();

    /** In bytes. A worker that talks while nobody listens has to wait. */
    private final Semaphore room = new Semaphore(Inbox.LARGEST_MESSAGE + OVERHEAD);

    private final BlockingQueue<Encoder> requests = new LinkedBlockingQueue<>();

    private boolean ended;

    WorkerJvm(Process process, Path folder) {
        this.process = process;
        this.folder = folder;
        writer = daemon(this::writeRequests);
        readers = List.of(daemon(this::readMessages), daemon(this::readErrors));
    }

    /** About how many bytes of the heap a message takes. */
    static int weightOf(Decoder message) {
        return message.size() + OVERHEAD;
    }

    /** Returns at once, since a worker that does not read would block a write for good. */
    void send(Encoder message) {
        requests.add(message);
    }

    /** The next message; empty if the JVM has ended or the limit comes first, however much it has to say. */
    Optional<Decoder> receive(Deadline limit) {
        if (ended || limit.expired()) {
            return Optional.empty();
        }
        try {
            Optional<Decoder> message = messages.poll(limit.remaining().toNanos(), TimeUnit.NANOSECONDS);
            if (message == null) {
                return Optional.empty();
            }
            ended = message.isEmpty();
            message.ifPresent(taken -> room.release(weightOf(taken)));
            return message;
        } catch (InterruptedException e) {
            close();
            Thread.currentThread().interrupt();
            throw new CancellationException("Interrupted while waiting for a worker");
        }
    }

    boolean isAlive() {
        return process.isAlive();
    }

    /** Whether {@link #receive} has come to the end of its output. */
    boolean hasEnded() {
        return ended;
    }

    /** The start of what it printed, errors first. Whole only after {@link #close}. */
    String lastWords() {
        return errors.toString(Charset.defaultCharset()) + "\n" + printed.toString(Charset.defaultCharset());
    }

    @Override
    public void close() {
        try {
            // Destroying a process closes its pipes, with whatever it still had to say.
            for (Thread reader : ended ? readers : List.<Thread>of()) {
                reader.join(TIME_TO_DIE.toMillis() / 10);
            }
            process.destroyForcibly().waitFor(TIME_TO_DIE.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            process.destroyForcibly();
            Thread.currentThread().interrupt();
        }
        ended = true;
        writer.interrupt();
        readers.forEach(Thread::interrupt);
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        } catch (IOException | UncheckedIOException leftOver) {
            // It goes with the rest of the scratch folder.
        }
    }

    private void writeRequests() {
        var outbox = new Outbox(process.getOutputStream());
        try {
            while (true) {
                outbox.send(requests.take());
            }
        } catch (UncheckedIOException | InterruptedException dead) {
            // The end of its output says so too, to whoever waits for the answer.
        }
    }

    private void readMessages() {
        try (InputStream output = process.getInputStream()) {
            Inbox inbox = new Inbox(output, noise -> keep(printed, noise));
            while (true) {
                Decoder message = inbox.receive();
                room.acquire(weightOf(message));
                messages.add(Optional.of(message));
            }
        } catch (IOException | InterruptedException closed) {
            messages.add(Optional.empty());
        }
    }

    private void readErrors() {
        try (InputStream output = process.getErrorStream()) {
            for (int next = output.read(); next >= 0; next = output.read()) {
                keep(errors, next);
            }
        } catch (IOException closed) {
            // What was read so far is all there is.
        }
    }

    private static void keep(ByteArrayOutputStream noise, int next) {
        if (noise.size() < MAX_NOISE) {
            noise.write(next);
        }
    }

    private static Thread daemon(Runnable task) {
        Thread thread = new Thread(task, "offshoot-worker-pipe");
        thread.setDaemon(true);
        thread.start();
        return thread;
    }
}
