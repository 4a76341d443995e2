package dev.offshoot.service.harness;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;

/**
 * A stand-in for the engine's process. It builds nothing: it hands out a report that was written beforehand, and obeys
 * the files that a test puts in its script folder. It loads no library, so that it starts at once.
 */
public final class ScriptedEngine {
    /** Where the commits' ids go in a report. */
    static final String BASE = "b".repeat(40);

    static final String HEAD = "e".repeat(40);
    static final int MOST_TESTS = 5;

    private ScriptedEngine() {}

    /** Takes the folder of reports, the script folder, and then the engine's own arguments. */
    public static void main(String[] given) throws IOException, InterruptedException {
        Path reports = Path.of(given[0]);
        Path script = Path.of(given[1]);
        List<String> arguments = List.of(given).subList(2, given.length);
        Files.writeString(script.resolve("environment"), System.getenv().toString());
        Files.write(
                script.resolve("calls"),
                List.of(String.join(" ", arguments)),
                StandardOpenOption.CREATE,
                StandardOpenOption.APPEND);
        System.err.println(" 0:00  Building the project");
        System.err.println("         6 of 9 changed branches and lines are not covered, and 0 mutants live");
        if (arguments.contains("--silenced")) {
            Files.copy(
                    Path.of(option(arguments, "--silenced")),
                    script.resolve("silenced"),
                    StandardCopyOption.REPLACE_EXISTING);
        }
        while (Files.exists(script.resolve("hold"))) {
            Thread.sleep(50);
        }
        if (Files.exists(script.resolve("fail"))) {
            System.err.println(
                    "offshoot: The project does not compile: " + arguments.get(1) + File.separator + "A.java");
            Files.writeString(
                    Files.createDirectories(Path.of(option(arguments, "--out"), "logs"))
                            .resolve("build.log"),
                    "[ERROR] A.java:[3,1] ';' expected\n");
            System.exit(Integer.parseInt(Files.readString(script.resolve("fail"))));
        }
        String json = arguments.get(0).equals("finalize")
                ? Files.readString(Path.of(option(arguments, "--report")))
                : Files.readString(
                                Files.exists(script.resolve("report"))
                                        ? script.resolve("report")
                                        : reports.resolve(reportFor(arguments, script)))
                        .replace(BASE, option(arguments, "--base"))
                        .replace(HEAD, option(arguments, "--head"));
        if (Files.exists(script.resolve("replace"))) {
            List<String> edit = Files.readAllLines(script.resolve("replace"));
            json = json.replace(edit.get(0), edit.get(1));
        }
        Files.writeString(
                Files.createDirectories(Path.of(option(arguments, "--out"))).resolve("report.json"), json);
        // Like the engine's summary, this gives values away.
        System.out.println("\n" + json.replaceAll("(?m)^ *", " ".repeat(9)));
    }

    /** The reports are named "behaviour", or for how many tests they hold. */
    private static String reportFor(List<String> arguments, Path script) {
        if (Files.exists(script.resolve("behaviour"))) {
            return "behaviour";
        }
        int cap = Files.exists(script.resolve("nothing")) ? 0 : Integer.parseInt(option(arguments, "--max-tests"));
        return String.valueOf(Math.min(cap, MOST_TESTS));
    }

    private static String option(List<String> arguments, String name) {
        return arguments.get(arguments.indexOf(name) + 1);
    }
}
