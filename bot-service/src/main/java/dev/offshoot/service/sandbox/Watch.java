package dev.offshoot.service.sandbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Holds a job's processes to their quota. The kernel's limits bind each process and file alone; this adds them up. */
public final class Watch {
    private static final Pattern MEMORY = Pattern.compile("(?m)^(?:RssAnon|RssShmem|VmSwap):\\s*(\\d+)");
    private static final Pattern THREADS = Pattern.compile("(?m)^Threads:\\s*(\\d+)");

    /** So that measuring a large cache takes a twentieth of the time at most. */
    private static final int PAUSES_TO_A_MEASURE = 20;

    private final Quota quota;
    private final Ruler ruler;
    private volatile long nextMeasure = System.nanoTime();

    public interface Ruler {
        long bytesOnDisk() throws IOException;
    }

    public Watch(Quota quota, Ruler ruler) {
        this.quota = quota;
        this.ruler = ruler;
    }

    /** Says which limit has been passed, if one has. */
    public Optional<String> excessOf(ProcessHandle root) throws IOException {
        long memory = 0;
        long threads = 0;
        for (ProcessHandle process : root.descendants().toList()) {
            String status = statusOf(process);
            memory += sum(MEMORY.matcher(status)) << 10;
            threads += sum(THREADS.matcher(status));
        }
        if (memory > quota.memoryBytes()) {
            return excess((quota.memoryBytes() >> 20) + " MB of memory", Quota.MEMORY);
        }
        if (threads >= quota.processes()) {
            return excess(quota.processes() + " processes and threads", Quota.PROCESSES);
        }
        return System.nanoTime() - nextMeasure < 0 ? Optional.empty() : excessOnDisk();
    }

    public Optional<String> excessOnDisk() throws IOException {
        long start = System.nanoTime();
        long bytes = ruler.bytesOnDisk();
        nextMeasure = start + PAUSES_TO_A_MEASURE * (System.nanoTime() - start);
        return bytes < quota.diskBytes()
                ? Optional.empty()
                : excess((quota.diskBytes() >> 20) + " MB of disk", Quota.DISK);
    }

    private static Optional<String> excess(String limit, String variable) {
        return Optional.of("The run was stopped at its limit of " + limit + ". Make the build need less, or ask the "
                + "operator to raise " + variable + ".");
    }

    /** That of a thread that still lives, since one that has ended shows no memory, even if it is the first. */
    private static String statusOf(ProcessHandle process) {
        try (Stream<Path> threads = Files.list(Path.of("/proc", String.valueOf(process.pid()), "task"))) {
            return threads.map(Watch::statusOf)
                    .filter(MEMORY.asPredicate())
                    .findFirst()
                    .orElse("");
        } catch (IOException | UncheckedIOException endedMeanwhile) {
            return "";
        }
    }

    private static String statusOf(Path thread) {
        try {
            return Files.readString(thread.resolve("status"), ISO_8859_1);
        } catch (IOException endedMeanwhile) {
            return "";
        }
    }

    private static long sum(Matcher figures) {
        return figures.results()
                .mapToLong(figure -> Long.parseLong(figure.group(1)))
                .sum();
    }
}
