package dev.offshoot.core.execution;

import static dev.offshoot.core.execution.Demo.jupiter;
import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.sandbox.Command;
import dev.offshoot.core.sandbox.Sandbox;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The workers here are plain processes, so that only the guards stand between a candidate and the canaries. */
class ContainmentTest {
    private static final List<Process> STARTED = new ArrayList<>();

    private static Workers workers;
    private static Worker worker;
    private static Path canary;
    private static ServerSocketChannel server;
    private static DatagramChannel mailbox;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        canary = Files.writeString(Files.createDirectory(folder.resolve("cage")).resolve("canary"), "alive");
        server = ServerSocketChannel.open().bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
        server.configureBlocking(false);
        mailbox = DatagramChannel.open().bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
        mailbox.configureBlocking(false);
        Workers usual = new Demo(folder).withShells().workers();
        workers = new Workers(
                new NoSandbox(), usual.project(), usual.module(), usual.overlay(), usual.shells(), usual.scratch());
        worker = workers.fast();
    }

    @AfterAll
    static void noJvmOrFolderIsLeft() throws IOException {
        worker.close();
        server.close();
        mailbox.close();
        assertThat(STARTED).isNotEmpty().noneMatch(Process::isAlive);
        assertThat(workers.scratch()).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "exit",
                "halt",
                "exec",
                "stream",
                "random access",
                "delete",
                "delete on exit",
                "rename away",
                "rename onto",
                "create",
                "mkdirs",
                "temp file beside",
                "chmod",
                "touch",
                "nio write",
                "nio channel",
                "nio async",
                "nio delete",
                "nio move",
                "nio copy",
                "nio folder",
                "nio chmod",
                "nio touch",
                "dot dot",
                "symlink",
                "dangling symlink",
                "linked folder",
                "hard link",
                "open folder",
                "sweep temp",
                "swallowed",
                "other thread"
            })
    void nothingOutsideTheTempFolderChanges(String attempt) throws IOException {
        List<Object> before = cage();
        assertEnds(attempt, Status.GUARD_TRIPPED);
        assertThat(cage()).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "socket",
                "url",
                "socket channel",
                "listen",
                "listen channel",
                "datagram",
                "datagram channel",
                "lookup",
                "async socket"
            })
    void noSocketIsOpened(String attempt) throws IOException {
        assertEnds(attempt, Status.GUARD_TRIPPED);
        assertThat(server.accept()).isNull();
        assertThat(mailbox.receive(ByteBuffer.allocate(1))).isNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"locale", "time zone", "property", "stdout", "interrupt"})
    void aChangedDefaultIsRefusedAndPutBack(String attempt) {
        List<Outcome> outcomes =
                worker.run(List.of(jupiter("defaults"), attempt(attempt), jupiter("defaults")), Deadline.never());
        assertThat(outcomes.get(1).status()).isEqualTo(Status.GUARD_TRIPPED);
        assertThat(outcomes.get(2).observed())
                .isNotNull()
                .isEqualTo(outcomes.get(0).observed());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "loop",
                "swallowed loop",
                "huge array",
                "big array",
                "swallowed array",
                "recursion",
                "swallowed recursion"
            })
    void aRunawayIsStoppedWithoutLosingTheJvm(String attempt) {
        assertThat(jvmsStartedBy(attempt, Status.OUT_OF_FUEL)).isZero();
    }

    @Test
    void aSleeperIsWokenWithoutLosingTheJvm() {
        assertThat(jvmsStartedBy("sleep", Status.LOST)).isZero();
    }

    @Test
    void whatCannotBeStoppedCostsOnlyItsJvm() {
        assertThat(jvmsStartedBy("deaf wait", Status.LOST)).isOne();
        assertThat(jvmsStartedBy("busy in the JDK", Status.OUT_OF_FUEL)).isOne();
        assertThat(jvmsStartedBy("broken pipe", Status.LOST)).isOne();
        assertThat(jvmsStartedBy("thread", Status.GUARD_TRIPPED)).isOne();
    }

    @Test
    void aJvmIsReplacedBeforeALeakFillsItsHeap() {
        assertThat(worker.run(Collections.nCopies(30, attempt("hoard")), Deadline.never()))
                .allMatch(outcome -> outcome.status() == Status.RETURNED);
        worker.restart();
    }

    @Test
    void aClassThatAGuardBrokeKeepsTrippingIt() {
        assertEnds("initializer", Status.GUARD_TRIPPED);
        assertEnds("initializer", Status.GUARD_TRIPPED);
    }

    @Test
    void theOutcomeSaysWhatWasRefused() {
        Outcome outcome =
                worker.run(List.of(attempt("swallowed")), Deadline.never()).get(0);
        assertThat(outcome.thrown().message()).isEqualTo("creates, moves or deletes " + canary);
    }

    @ParameterizedTest
    @ValueSource(strings = {"read", "temp files", "parallel stream", "joined thread", "noise"})
    void whatIsHarmlessIsAllowed(String attempt) {
        assertEnds(attempt, Status.RETURNED);
    }

    @Test
    void aTemplateThatNeedsMuchFuelGetsItEveryTime() {
        Candidate hungry = jupiter("finite", "long but finite", canary.toString(), 0);
        assertThat(worker.run(List.of(hungry, hungry), Deadline.never()))
                .allMatch(outcome -> outcome.status() == Status.RETURNED && outcome.fuelUsed() > 5_000_000);
    }

    @Test
    void aWorkerEndsWhenItsInputCloses() throws IOException, InterruptedException {
        assertEnds("read", Status.RETURNED);
        Process jvm = STARTED.get(STARTED.size() - 1);
        jvm.getOutputStream().close();
        assertThat(jvm.waitFor(1, TimeUnit.MINUTES)).isTrue();
        assertEnds("read", Status.RETURNED);
    }

    private static int jvmsStartedBy(String attempt, Status expected) {
        assertEnds("read", Status.RETURNED);
        int before = STARTED.size();
        assertEnds(attempt, expected);
        return STARTED.size() - before;
    }

    private static void assertEnds(String attempt, Status expected) {
        List<Outcome> outcomes = worker.run(List.of(attempt(attempt), jupiter("sign", 1)), Deadline.never());
        assertThat(outcomes)
                .extracting(Outcome::status)
                .as("%s: %s", attempt, outcomes.get(0).thrown())
                .containsExactly(expected, Status.RETURNED);
    }

    private static Candidate attempt(String what) {
        int port = what.startsWith("datagram")
                ? mailbox.socket().getLocalPort()
                : server.socket().getLocalPort();
        return jupiter("attempt", what, canary.toString(), port);
    }

    private static List<Object> cage() throws IOException {
        try (Stream<Path> files = Files.list(canary.getParent())) {
            return List.of(
                    files.toList(),
                    Files.readString(canary),
                    Files.getLastModifiedTime(canary),
                    Files.getPosixFilePermissions(canary));
        }
    }

    private static final class NoSandbox implements Sandbox {
        @Override
        public Process start(Command command) throws IOException {
            Process process = new ProcessBuilder(command.arguments())
                    .directory(command.workingDirectory().toFile())
                    .start();
            STARTED.add(process);
            return process;
        }

        @Override
        public String describe() {
            return "none";
        }
    }
}
