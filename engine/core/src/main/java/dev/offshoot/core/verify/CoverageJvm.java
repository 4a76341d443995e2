package dev.offshoot.core.verify;

import dev.offshoot.core.bytecode.ClassNames;
import dev.offshoot.core.goal.Goals;
import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.project.BuildModule;
import dev.offshoot.core.project.Project;
import dev.offshoot.core.sandbox.Command;
import dev.offshoot.core.sandbox.Jars;
import dev.offshoot.core.sandbox.Logged;
import dev.offshoot.core.sandbox.Sandbox;
import dev.offshoot.core.verify.Verifier.Measurement;
import dev.offshoot.model.Miss;
import dev.offshoot.model.NewTest;
import dev.offshoot.worker.verify.VerifierMain;
import dev.offshoot.worker.verify.VerifierMain.Finding;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jacoco.agent.rt.RT;
import org.jacoco.core.data.ExecutionDataReader;

/** Runs compiled tests in fresh JVMs with no network. A JVM that a test ends or spoils is followed by another. */
final class CoverageJvm {
    private static final Duration LIMIT_OF_A_TEST = Duration.ofSeconds(20);
    private static final Duration LIMIT_OF_A_START = Duration.ofSeconds(60);

    private final Sandbox sandbox;
    private final Project project;
    private final BuildModule module;
    private final Goals goals;
    private final Path classes;
    private final List<String> elsewhere;

    /** A test, and a concrete class to run it in. */
    record Case(NewTest test, String className) {}

    private record Result(Finding finding, String message, BitSet covered) {}

    /** Takes the options of {@link Elsewhere}, or none for a JVM like this machine's. */
    CoverageJvm(
            Sandbox sandbox, Project project, BuildModule module, Goals goals, Path classes, List<String> elsewhere) {
        this.sandbox = sandbox;
        this.project = project;
        this.module = module;
        this.goals = goals;
        this.classes = classes;
        this.elsewhere = elsewhere;
    }

    Measurement run(List<Case> cases, Deadline deadline) {
        Measurement found = new Measurement(new HashMap<>(), new HashMap<>());
        List<Case> left = new ArrayList<>(cases);
        try {
            while (!left.isEmpty() && !deadline.expired()) {
                runOneJvm(left, deadline, found);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        left.forEach(unfinished -> reject(unfinished, Misses.OUT_OF_TIME, found));
        found.covered().keySet().removeAll(found.rejected().keySet());
        return found;
    }

    /** Takes from the list the cases that it settles. */
    private void runOneJvm(List<Case> left, Deadline deadline, Measurement found) throws IOException {
        Path folder = Files.createTempDirectory(classes.resolveSibling(".").normalize(), "jvm-");
        Path log = folder.resolveSibling(folder.getFileName() + ".log");
        Files.write(
                folder.resolve("plan"),
                left.stream()
                        .map(one -> one.test().framework() + " " + one.className() + " "
                                + one.test().name())
                        .toList());
        Duration limit = LIMIT_OF_A_START.plus(LIMIT_OF_A_TEST.multipliedBy(left.size()));
        Logged.run(sandbox, command(folder), log, deadline.atMost(limit));
        Path file = folder.resolve("results");
        if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            Miss miss =
                    deadline.expired() ? Misses.OUT_OF_TIME : Misses.inFreshJvm("nothing ran (" + opening(log) + ")");
            left.forEach(one -> reject(one, miss, found));
            left.clear();
            return;
        }
        Finding last = Finding.PASSED;
        for (Result result : read(file, left.size())) {
            Case done = left.remove(0);
            last = result.finding();
            switch (last) {
                case PASSED ->
                    found.covered()
                            .computeIfAbsent(done.test().id(), id -> new BitSet())
                            .or(result.covered());
                case FAILED -> reject(done, failure(result.message()), found);
                case GUARD_TRIPPED -> reject(done, Misses.guarded(result.message()), found);
            }
        }
        if (!left.isEmpty() && last != Finding.GUARD_TRIPPED && !deadline.expired()) {
            reject(left.remove(0), Misses.guarded("it hangs, or crashes the JVM"), found);
        }
    }

    private Miss failure(String what) {
        return elsewhere.isEmpty() ? Misses.inFreshJvm(what) : Misses.elsewhere(elsewhere, what);
    }

    private static void reject(Case one, Miss miss, Measurement found) {
        found.rejected().putIfAbsent(one.test().id(), miss);
    }

    private List<Result> read(Path file, int most) throws IOException {
        List<Result> results = new ArrayList<>();
        try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(Files.readAllBytes(file)))) {
            boolean ready = in.readInt() == VerifierMain.READY;
            while (ready && results.size() < most) {
                Finding finding = Finding.valueOf(in.readUTF());
                String message = in.readUTF();
                int length = in.readInt();
                if (length > in.available()) {
                    break;
                }
                results.add(new Result(finding, message, coveredBy(in.readNBytes(length))));
            }
        } catch (EOFException expected) {
            // The JVM ended before its plan did.
        }
        return results;
    }

    private BitSet coveredBy(byte[] executionData) throws IOException {
        Map<String, boolean[]> probes = new HashMap<>();
        ExecutionDataReader reader = new ExecutionDataReader(new ByteArrayInputStream(executionData));
        reader.setSessionInfoVisitor(session -> {});
        reader.setExecutionDataVisitor(data -> probes.put(data.getName(), data.getProbes()));
        reader.read();
        synchronized (goals) {
            return goals.coveredBy(probes);
        }
    }

    private Command command(Path folder) throws IOException {
        Path worker = Jars.of(VerifierMain.class);
        Path jacoco = Jars.of(RT.class);
        List<Path> classPath = new ArrayList<>(List.of(classes));
        classPath.addAll(module.testClassPath());
        classPath.addAll(module.launcherClassPath());
        List<String> options = new ArrayList<>(List.of("-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"));
        if (module.testJvm().arguments().stream().noneMatch(argument -> argument.matches("-Xm[sx].*"))) {
            options.add("-Xmx1g");
        }
        options.add("-javaagent:" + jacoco + "=output=none,dumponexit=false,includes=" + classesWithGoals());
        options.add("-javaagent:" + worker);
        options.addAll(elsewhere);
        options.addAll(module.testJvm().arguments());
        options.add("-Djava.io.tmpdir=" + Files.createDirectory(folder.resolve("tmp")));
        options.add("-cp");
        options.add(classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)));
        // In a file, because a long class path does not fit on a command line.
        Path optionFile = Files.write(
                folder.resolve("options"),
                options.stream().map(CoverageJvm::quoted).toList(),
                Charset.forName(System.getProperty("native.encoding")));
        List<Path> readable = new ArrayList<>(classPath);
        readable.addAll(List.of(project.root(), worker, jacoco));
        readable.addAll(module.testJvm().agents());
        Path buildFolder = module.testClasses().resolveSibling(".").normalize();
        return new Command(
                List.of(
                        project.javaHome().resolve("bin/java").toString(),
                        "@" + optionFile,
                        VerifierMain.class.getName(),
                        folder.resolve("plan").toString(),
                        folder.resolve("results").toString(),
                        Long.toString(LIMIT_OF_A_TEST.toMillis())),
                module.testJvm().workingDirectory(),
                module.testJvm().environment(),
                readable,
                buildFolder.equals(module.directory()) ? List.of(folder) : List.of(folder, buildFolder),
                false);
    }

    /** Instrumenting only these saves time, unless there are very many. */
    private String classesWithGoals() {
        List<String> patterns = goals.all().stream()
                .map(goal -> ClassNames.topLevel(goal.method().owner().replace('/', '.')) + "*")
                .distinct()
                .toList();
        return patterns.isEmpty() || patterns.size() > 200 ? "*" : String.join(":", patterns);
    }

    private static String quoted(String option) {
        return '"' + option.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + '"';
    }

    private static String opening(Path log) throws IOException {
        return new String(Files.readAllBytes(log), StandardCharsets.UTF_8)
                .lines()
                .filter(line -> !line.isBlank() && !line.contains("warning:"))
                .limit(2)
                .collect(Collectors.joining(" "));
    }
}
