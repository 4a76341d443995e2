package dev.offshoot.service.harness;

import dev.offshoot.model.AnswersJson;
import dev.offshoot.model.Report;
import dev.offshoot.model.ReportJson;
import dev.offshoot.model.Reviewed;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;

/**
 * A stand-in for the engine's process. It builds nothing: it writes a scripted report, and obeys the files that a test
 * puts in its script folder.
 */
public final class ScriptedEngine {

    private ScriptedEngine() {}

    public static void main(String[] given) throws IOException, InterruptedException {
        List<String> arguments = List.of(given);
        Path script = Path.of(arguments.get(0));
        String command = arguments.get(1);
        Files.writeString(script.resolve("environment"), System.getenv().toString());
        Files.writeString(
                script.resolve("calls"),
                String.join(" ", arguments.subList(1, arguments.size())) + "\n",
                StandardOpenOption.CREATE,
                StandardOpenOption.APPEND);
        System.err.println(" 0:00  Building the project");
        while (Files.exists(script.resolve("hold"))) {
            Thread.sleep(50);
        }
        if (Files.exists(script.resolve("fail"))) {
            System.err.println(
                    "offshoot: The project does not compile: " + arguments.get(2) + File.separator + "A.java");
            System.exit(Integer.parseInt(Files.readString(script.resolve("fail"))));
        }
        Report report = command.equals("finalize")
                ? Reviewed.of(
                                ReportJson.read(Files.readString(Path.of(option(arguments, "--report")))),
                                AnswersJson.read(Files.readString(Path.of(option(arguments, "--answers")))))
                        .report()
                : ScriptedReports.sample(
                        option(arguments, "--head"),
                        Files.exists(script.resolve("nothing"))
                                ? 0
                                : Integer.parseInt(option(arguments, "--max-tests")));
        if (!command.equals("finalize") && Files.exists(script.resolve("behaviour"))) {
            report = ScriptedReports.behaviour(option(arguments, "--base"), report.head());
        }
        String json = ReportJson.write(report);
        if (Files.exists(script.resolve("replace"))) {
            List<String> edit = Files.readAllLines(script.resolve("replace"));
            json = json.replace(edit.get(0), edit.get(1));
        }
        Files.writeString(
                Files.createDirectories(Path.of(option(arguments, "--out"))).resolve("report.json"), json);
    }

    private static String option(List<String> arguments, String name) {
        return arguments.get(arguments.indexOf(name) + 1);
    }
}
