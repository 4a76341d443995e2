package dev.offshoot.core.execution;

import dev.offshoot.core.instrument.Overlay;
import dev.offshoot.core.project.BuildModule;
import dev.offshoot.core.sandbox.ClassPathJar;
import dev.offshoot.core.sandbox.Command;
import dev.offshoot.core.sandbox.Jars;
import dev.offshoot.core.sandbox.ShortLivedJvm;
import dev.offshoot.worker.Holes;
import dev.offshoot.worker.probe.GoalTable;
import dev.offshoot.worker.wire.Encoder;
import dev.offshoot.worker.wire.Message;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Starts a JVM as the build would for its tests, with the worker in it. */
record Launch(Workers workers, boolean tracing) {
    private static final String MAIN_CLASS = "dev.offshoot.worker.launch.WorkerMain";
    private static final Pattern AGENT = Pattern.compile("-javaagent:([^=]+).*");

    WorkerJvm start() {
        try {
            Files.createDirectories(workers.shells());
            Path folder = Files.createTempDirectory(
                    Files.createDirectories(workers.scratch().toAbsolutePath()), "worker");
            WorkerJvm jvm = new WorkerJvm(workers.sandbox().start(command(folder)), folder);
            jvm.send(setup());
            return jvm;
        } catch (IOException e) {
            throw new UncheckedIOException(
                    "Cannot start a JVM for the tests of " + workers.module().name(), e);
        }
    }

    /** How many goals its JVMs measure. */
    int goalCount() {
        try {
            return tracing ? 0 : GoalTable.goalCountIn(workers.overlay().resolve(Overlay.GOAL_TABLE));
        } catch (IOException e) {
            throw new UncheckedIOException(
                    "Cannot read the goals of " + workers.module().name(), e);
        }
    }

    private Command command(Path folder) throws IOException {
        BuildModule.TestJvm jvm = workers.module().testJvm();
        Path workerJar = Jars.of(Holes.class);
        List<String> arguments = new ArrayList<>();
        arguments.add(workers.project().javaHome().resolve("bin/java").toString());
        // Before any agent of the project's, so that ours sees classes as they were compiled.
        arguments.add("-javaagent:" + workerJar);
        if (!jvm.sizesHeap()) {
            arguments.addAll(List.of("-Xms128m", "-Xmx768m"));
        }
        arguments.addAll(ShortLivedJvm.optionsBefore(jvm.arguments()));
        arguments.addAll(jvm.arguments());
        arguments.addAll(List.of(
                "-XX:-OmitStackTraceInFastThrow",
                "-XX:-HeapDumpOnOutOfMemoryError",
                "-XX:-UsePerfData",
                "-XX:ErrorFile=" + folder.resolve("crash.log"),
                "-Djdk.attach.allowAttachSelf=true",
                "-Djava.io.tmpdir=" + Files.createDirectory(folder.resolve("tmp")),
                "-cp",
                ClassPathJar.write(folder, classPath()).toString(),
                MAIN_CLASS));
        List<Path> readable = new ArrayList<>(classPath());
        readable.addAll(List.of(
                workerJar, workers.overlay().toAbsolutePath(), workers.project().javaHome()));
        jvm.arguments().stream()
                .map(AGENT::matcher)
                .filter(agent -> agent.matches())
                .forEach(agent -> readable.add(jvm.workingDirectory().resolve(agent.group(1))));
        return new Command(
                arguments,
                jvm.workingDirectory(),
                jvm.environment(),
                readable.stream()
                        .filter(path -> !path.startsWith(workers.project().root()))
                        .toList(),
                List.of(workers.project().root(), folder),
                false);
    }

    private List<Path> classPath() {
        BuildModule module = workers.module();
        return Stream.of(
                        workers.inFront(),
                        module.testClassPath(),
                        module.launcherClassPath(),
                        List.of(workers.shells()))
                .flatMap(List::stream)
                .map(Path::toAbsolutePath)
                .distinct()
                .toList();
    }

    private Encoder setup() {
        List<String> testFolders = Stream.of(
                        workers.inFront(),
                        List.of(workers.shells(), workers.module().testClasses()),
                        workers.project().modules().stream()
                                .map(BuildModule::testClasses)
                                .toList())
                .flatMap(List::stream)
                .map(folder -> folder.toAbsolutePath().toString())
                .toList();
        return Encoder.of(Message.SETUP)
                .flag(tracing)
                .text(workers.overlay().toAbsolutePath().toString())
                .texts(testFolders)
                .text(classPath().stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)));
    }
}
