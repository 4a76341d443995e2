package dev.offshoot.benchmark.program;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Follows a process to its end. Only one may run at a time, since all children of this JVM are counted. */
final class Meter {
    private static final long MILLIS_BETWEEN_READINGS = 250;
    private static final Pattern RESIDENT = Pattern.compile("VmRSS:\\s*(\\d+) kB");

    private Meter() {}

    /** @param start {@link System#nanoTime} from before the process began */
    static Usage follow(Process process, long start) throws IOException {
        var sinceLastLine = new AtomicLong();
        var sampler = Executors.newSingleThreadScheduledExecutor();
        var readings = sampler.scheduleAtFixedRate(
                () -> sinceLastLine.accumulateAndGet(
                        ProcessHandle.current()
                                .descendants()
                                .mapToLong(Meter::bytesOf)
                                .sum(),
                        Math::max),
                0,
                MILLIS_BETWEEN_READINGS,
                TimeUnit.MILLISECONDS);
        process.getOutputStream().close();
        try (BufferedReader output = process.inputReader(UTF_8)) {
            List<Usage.Line> lines = output.lines()
                    .map(text -> new Usage.Line(
                            Duration.ofNanos(System.nanoTime() - start), text, sinceLastLine.getAndSet(0)))
                    .toList();
            process.onExit().join();
            long peak = lines.stream().mapToLong(Usage.Line::peakBytes).reduce(sinceLastLine.get(), Math::max);
            return new Usage(Duration.ofNanos(System.nanoTime() - start), peak, lines);
        } finally {
            readings.cancel(false);
            sampler.shutdown();
        }
    }

    private static long bytesOf(ProcessHandle process) {
        try {
            Matcher size =
                    RESIDENT.matcher(Files.readString(Path.of("/proc", "" + process.pid(), "status"), ISO_8859_1));
            return size.find() ? Long.parseLong(size.group(1)) << 10 : 0;
        } catch (IOException ended) {
            return 0;
        }
    }
}
