package dev.offshoot.service.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.offshoot.model.Answers;
import dev.offshoot.model.AnswersJson;
import dev.offshoot.model.Caps;
import dev.offshoot.model.FormatException;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Report;
import dev.offshoot.model.ReportJson;
import dev.offshoot.model.Silence;
import dev.offshoot.model.SilencesJson;
import dev.offshoot.model.config.Filter;
import dev.offshoot.model.config.Limit;
import dev.offshoot.service.budget.Budget;
import dev.offshoot.service.budget.Meter;
import dev.offshoot.service.config.DataFolder;
import dev.offshoot.service.config.ServiceOptions;
import dev.offshoot.service.config.Trees;
import dev.offshoot.service.disk.Shelf;
import dev.offshoot.service.git.Mirror;
import dev.offshoot.service.repo.Branch;
import dev.offshoot.service.sandbox.Quota;
import dev.offshoot.service.sandbox.Workspace;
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
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.regex.Pattern;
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
    private final Shelf shelf;
    private final Trust trust;
    private final JobLogs logs;
    private final Quota quota;

    Engine(EngineProcesses processes, DataFolder data, Shelf shelf, Trust trust, JobLogs logs, ServiceOptions options) {
        this.processes = processes;
        this.data = data;
        this.shelf = shelf;
        this.trust = trust;
        this.logs = logs;
        quota = Quota.of(options);
    }

    /**
     * One call of the engine.
     *
     * @param logName names the log of what the engine prints
     * @param wanted asked now and then; the engine is ended when it says no
     * @param progress hears how far the engine is, whenever there is news
     */
    public record Call(
            Branch branch,
            Mirror mirror,
            String head,
            String logName,
            Budget budget,
            Meter meter,
            BooleanSupplier wanted,
            Consumer<Progress> progress) {}

    /** The stages so far, and the log. Neither names a value. */
    public record Progress(List<String> stages, String log) {}

    /** Grows tests for the change since {@code base}; null makes all code new. */
    public Report augment(Call call, @Nullable String base, List<Silence> silenced)
            throws IOException, EngineException {
        Budget budget = call.budget();
        Caps caps = budget.caps();
        List<String> options = new ArrayList<>(base == null ? List.of() : List.of("--base", base));
        options.addAll(List.of("--head", call.head(), "--budget", budget.secondsPerRun() + "s"));
        options.addAll(List.of(
                "--max-tests",
                "" + caps.tests(),
                "--max-lines",
                "" + caps.lines(),
                "--max-values",
                "" + caps.values()));
        // In one word, so that no glob is taken for an option.
        budget.of(Filter.PATHS).forEach(glob -> options.add("--include=" + glob));
        budget.of(Filter.PATHS_IGNORE).forEach(glob -> options.add("--exclude=" + glob));
        String command = base == null && call.mirror().parent(call.head()).isPresent() ? "generate" : "augment";
        Report report = run(
                call,
                command,
                options,
                silenced.isEmpty() ? Map.of() : Map.of("silenced", SilencesJson.write(silenced)),
                BUILD_ALLOWANCE.plusSeconds(budget.secondsPerRun()));
        Optional<String> cap = caps.exceededBy(report.tests(), report.files());
        if (cap.isPresent()) {
            throw ReportCheck.refusal("it is over the cap of " + cap.get());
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
        Optional<String> objection = trust.objectionTo(call.branch().repo());
        if (objection.isPresent()) {
            throw new EngineException(objection.get());
        }
        Path scratch = data.newScratch();
        Path cache = cacheOf(call.branch(), scratch);
        try (Shelf.Loan loan = shelf.lend(cache)) {
            Workspace workspace = new Workspace(scratch, loan.folder()).create();
            call.mirror().checkOut(call.head(), workspace.project(), quota.diskBytes());
            List<String> arguments = new ArrayList<>(List.of(
                    command, inside(workspace, workspace.project()), "--out", inside(workspace, workspace.out())));
            arguments.addAll(options);
            arguments.addAll(List.of("--cache", inside(workspace, workspace.engineCache())));
            arguments.addAll(List.of("--worker-memory", call.budget().of(Limit.WORKER_MEMORY) + "m"));
            for (Map.Entry<String, String> input : inputs.entrySet()) {
                Path file = Files.writeString(workspace.inputs().resolve(input.getKey() + ".json"), input.getValue());
                arguments.addAll(List.of("--" + input.getKey(), inside(workspace, file)));
            }
            try {
                execute(call, arguments, workspace, limit);
            } finally {
                logs.keep(call.logName(), workspace);
            }
            Report report = read(workspace.out().resolve("report.json"));
            new ReportCheck(report, call.mirror(), call.head()).run();
            return report;
        } finally {
            DataFolder.discard(scratch);
            // It counts against each job, so it must not grow until none fits.
            if (Trees.bytesIn(cache) > quota.diskBytes() / 2) {
                shelf.clear(cache);
            }
        }
    }

    /** A fork's code must leave nothing for the repository's own builds to find. */
    private Path cacheOf(Branch branch, Path scratch) {
        return branch.fromFork()
                ? scratch.resolve("cache")
                : data.caches().resolve(String.valueOf(branch.repo().id()));
    }

    private String inside(Workspace workspace, Path path) {
        return processes.inside(workspace, path).toString();
    }

    private void execute(Call call, List<String> arguments, Workspace workspace, Duration limit)
            throws IOException, EngineException {
        EngineLog log = new EngineLog(workspace.log());
        var heard = new AtomicReference<>("");
        int status = processes.run(arguments, workspace, limit, call.wanted(), () -> {
            call.meter().tick();
            Progress progress = log.progress();
            if (!progress.log().equals(heard.get())) {
                call.progress().accept(progress);
                heard.set(progress.log());
            }
        });
        if (status == DOES_NOT_BUILD) {
            String build = JobLogs.buildLogsIn(workspace).stream()
                    .filter(file -> file.endsWith("build.log"))
                    .map(EngineLog::endOf)
                    .findFirst()
                    .orElse("");
            call.progress()
                    .accept(new Progress(log.progress().stages(), (heard.get() + "\n\n" + build).stripTrailing()));
        }
        if (status != 0) {
            throw failure(status, log, workspace, "/logs/" + call.logName());
        }
    }

    private EngineException failure(int status, EngineLog log, Workspace workspace, String logPage) {
        String seeLog = "The operator finds the details at " + logPage + ".";
        if (status == WRONG_CONFIGURATION || status == DOES_NOT_BUILD) {
            String project = inside(workspace, workspace.project());
            String buildLogs = Pattern.quote(inside(workspace, workspace.out().resolve("logs"))) + "[\\w/.-]*";
            return new EngineException(log.problem()
                    .map(line -> line.replaceAll(buildLogs, "the operator's log at " + logPage))
                    .map(line -> line.replace(project + File.separator, "").replace(project, "the repository"))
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
