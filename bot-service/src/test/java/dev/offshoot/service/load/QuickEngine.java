package dev.offshoot.service.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/** A stand-in for the engine that builds nothing: it waits a moment and hands out a report from its own jar. */
public final class QuickEngine {
    static final String HEAD = "e".repeat(40);

    private QuickEngine() {}

    public static void main(String[] given) throws IOException, InterruptedException {
        List<String> arguments = List.of(given);
        System.err.println(" 0:00  Building the project");
        Thread.sleep(ThreadLocalRandom.current().nextLong(200, 1_500));
        String report;
        try (InputStream in = QuickEngine.class.getResourceAsStream("/report.json")) {
            report = given[0].equals("finalize")
                    ? Files.readString(Path.of(option(arguments, "--report")))
                    : new String(in.readAllBytes(), UTF_8).replace(HEAD, option(arguments, "--head"));
        }
        Files.writeString(Path.of(option(arguments, "--out"), "report.json"), report);
    }

    private static String option(List<String> arguments, String name) {
        return arguments.get(arguments.indexOf(name) + 1);
    }
}
