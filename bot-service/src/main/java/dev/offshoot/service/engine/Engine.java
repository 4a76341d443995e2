package dev.offshoot.service.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.offshoot.model.Answers;
import dev.offshoot.model.AnswersJson;
import dev.offshoot.model.FormatException;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Report;
import dev.offshoot.model.ReportJson;
import dev.offshoot.service.config.DataFolder;
import dev.offshoot.service.git.Mirror;
import dev.offshoot.service.repo.Budget;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** The engine's two commands, each in a checkout of its own. */
@Service
public class Engine {

    private static final Duration BUILD_ALLOWANCE = Duration.ofMinutes(60);
    private static final int MAX_REPORT_BYTES = 16 << 20;
    private static final int WRONG_CONFIGURATION = 2;
    private static final int DOES_NOT_BUILD = 3;

    private final EngineProcesses processes;
    private final DataFolder data;

    Engine(EngineProcesses processes, DataFolder data) {
        this.processes = processes;
        this.data = data;
    }

    /**
     * One call of the engine.
     *
     * @param logName names the file that takes what the engine prints
     * @param wanted asked now and then; the engine is ended when it says no
     * @param stages hears the engine's stages so far, whenever there is a new one
     */
    public record Call(
            Mirror mirror, String head, String logName, BooleanSupplier wanted, Consumer<List<String>> stages) {}

    /** Grows tests for the change since {@code base}; null makes all code new. */
    public Report augment(Call call, @Nullable String base, Budget budget) throws IOException, EngineException {
        List<String> options = new ArrayList<>(base == null ? List.of() : List.of("--base", base));
        options.addAll(List.of(
                "--head",
                call.head(),
                "--budget",
                budget.seconds() + "s",
                "--max-tests",
                String.valueOf(budget.maxTests())));
        String command = base == null && call.mirror().parent(call.head()).isPresent() ? "generate" : "augment";
        Report report = run(call, command, options, Map.of(), BUILD_ALLOWANCE.plusSeconds(budget.seconds()));
        if (report.tests().size() > budget.maxTests()) {
            throw ReportCheck.refusal("it holds more tests than the cap allows");
        }
        return report;
    }

    /** Builds and runs the reviewed tests again, and returns the ids of those that still hold. */
    public Set<String> finalizeReview(Call call, Report report, Answers answers) throws IOException, EngineException {
        Report verified = run(
                call,
                "finalize",
                List.of(),
                Map.of("report", ReportJson.write(report), "answers", AnswersJson.write(answers)),
                BUILD_ALLOWANCE);
        // Only what the reviewer saw may reach the branch, whatever the second report says.
        Set<String> ids = new HashSet<>();
        for (NewTest test : report.tests()) {
            if (verified.tests().stream()
                    .anyMatch(again ->
                            again.id().equals(test.id()) && again.source().equals(test.source()))) {
                ids.add(test.id());
            }
        }
        return ids;
    }

    private Report run(Call call, String command, List<String> options, Map<String, String> inputs, Duration limit)
            throws IOException, EngineException {
        Path scratch = data.newScratch();
        try {
            Path project = scratch.resolve("project");
            Path out = scratch.resolve("out");
            call.mirror().checkOut(call.head(), project);
            List<String> arguments = new ArrayList<>(List.of(command, project.toString(), "--out", out.toString()));
            arguments.addAll(options);
            for (Map.Entry<String, String> input : inputs.entrySet()) {
                Path file = Files.writeString(scratch.resolve(input.getKey() + ".json"), input.getValue());
                arguments.addAll(List.of("--" + input.getKey(), file.toString()));
            }
            EngineLog log = new EngineLog(data.engineLog(call.logName()));
            List<String> heard = new ArrayList<>();
            int status = processes.run(arguments, scratch, log.file(), limit, call.wanted(), () -> {
                List<String> stages = log.stages();
                if (stages.size() > heard.size()) {
                    heard.clear();
                    heard.addAll(stages);
                    call.stages().accept(stages);
                }
            });
            keepBuildLogs(out, call.logName());
            if (status != 0) {
                throw failure(status, log, project, out, call.logName());
            }
            Report report = read(out.resolve("report.json"));
            new ReportCheck(report, call.mirror(), call.head()).run();
            return report;
        } finally {
            DataFolder.discard(scratch);
        }
    }

    private void keepBuildLogs(Path out, String name) throws IOException {
        DataFolder.discard(data.buildLogs(name));
        if (Files.isDirectory(out.resolve("logs"), LinkOption.NOFOLLOW_LINKS)) {
            Files.move(out.resolve("logs"), data.buildLogs(name));
        }
    }

    private static EngineException failure(int status, EngineLog log, Path project, Path out, String logName) {
        String seeLog = "The operator finds the details in logs/" + log.file().getFileName() + " in the data folder.";
        if (status == WRONG_CONFIGURATION || status == DOES_NOT_BUILD) {
            return new EngineException(log.problem()
                    .map(line -> line.replace(out.resolve("logs").toString(), "the data folder's logs/" + logName))
                    .map(line ->
                            line.replace(project + File.separator, "").replace(project.toString(), "the repository"))
                    .orElse("The project could not be built. " + seeLog));
        }
        return new EngineException(
                "The engine stopped with status " + status + ", which is Offshoot's fault. " + seeLog);
    }

    private static Report read(Path file) throws IOException, EngineException {
        if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            throw ReportCheck.refusal("there is none");
        }
        try (InputStream in = Files.newInputStream(file, LinkOption.NOFOLLOW_LINKS)) {
            byte[] bytes = in.readNBytes(MAX_REPORT_BYTES + 1);
            if (bytes.length > MAX_REPORT_BYTES) {
                throw ReportCheck.refusal("it is larger than " + (MAX_REPORT_BYTES >> 20) + " MB");
            }
            return ReportJson.read(new String(bytes, UTF_8));
        } catch (FormatException e) {
            throw new EngineException("The engine's report was refused. " + e.getMessage(), e);
        }
    }
}
