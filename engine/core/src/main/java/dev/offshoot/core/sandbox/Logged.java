package dev.offshoot.core.sandbox;

import dev.offshoot.core.problem.Deadline;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;

/** Runs a command to its end, with its output in a file. */
public final class Logged {
    private static final long LARGEST_STREAM = 32L << 20;

    private Logged() {}

    /** The exit status; empty when the deadline came first and the process was ended. */
    public static OptionalInt run(Sandbox sandbox, Command command, Path log, Deadline deadline) throws IOException {
        try (OutputStream out = Files.newOutputStream(log)) {
            Process process = sandbox.start(command);
            try {
                process.getOutputStream().close();
                List<Thread> copiers =
                        List.of(copy(process.getInputStream(), out), copy(process.getErrorStream(), out));
                if (!process.waitFor(deadline.remaining().toNanos(), TimeUnit.NANOSECONDS)) {
                    return OptionalInt.empty();
                }
                for (Thread copier : copiers) {
                    copier.join(2_000);
                }
                return OptionalInt.of(process.exitValue());
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new InterruptedIOException();
            } finally {
                process.destroyForcibly();
            }
        }
    }

    private static Thread copy(InputStream in, OutputStream out) {
        Thread thread = new Thread(() -> copyBounded(in, out), "offshoot-log");
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    private static void copyBounded(InputStream in, OutputStream out) {
        byte[] buffer = new byte[8192];
        long total = 0;
        try {
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                total += count;
                if (total <= LARGEST_STREAM) {
                    out.write(buffer, 0, count);
                }
            }
        } catch (IOException expected) {
            // The process was ended, and its pipes closed.
        }
    }
}
