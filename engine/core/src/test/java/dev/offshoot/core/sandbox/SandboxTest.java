package dev.offshoot.core.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
class SandboxTest {
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"bubblewrap", "plain"})
    void passesOnOnlyHarmlessVariablesAndTheGivenOnes(String kind) throws Exception {
        Command env = new Command(List.of("env"), folder, Map.of("GIVEN", "yes"), List.of(), List.of(), false);
        assertThat(output(sandbox(kind).start(env)).lines())
                .contains("GIVEN=yes")
                .allMatch(line -> line.matches("(GIVEN|PATH|HOME|USER|LOGNAME|LANG\\w*|TZ|LC_\\w+|PWD|TEMP)=.*"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"bubblewrap", "plain"})
    void destroyingAProcessEndsItsDescendants(String kind) throws Exception {
        Process process = sandbox(kind).start(shell("sleep 600 & echo started; wait"));
        process.inputReader(UTF_8).readLine();
        List<ProcessHandle> descendants = process.descendants().toList();
        process.destroyForcibly();
        assertAllEnd(descendants);
    }

    @ParameterizedTest
    @ValueSource(strings = {"bubblewrap", "plain"})
    void killingTheEngineLeavesNoOrphans(String kind) throws Exception {
        sandbox(kind);
        Process engine = new ProcessBuilder(JAVA, "-cp", classPath(), Engine.class.getName(), kind).start();
        assertThat(engine.inputReader(UTF_8).readLine()).isEqualTo("started");
        List<ProcessHandle> descendants = engine.descendants().toList();
        engine.destroyForcibly();
        assertAllEnd(descendants);
    }

    @Test
    void aProcessOutlivesTheThreadThatStartedIt() throws Exception {
        Sandbox sandbox = sandbox("bubblewrap");
        FutureTask<Process> start = new FutureTask<>(() -> {
            Process process = sandbox.start(shell("echo started; read line; sleep 0.2; echo alive"));
            process.inputReader(UTF_8).readLine();
            return process;
        });
        Thread thread = new Thread(start);
        thread.start();
        thread.join();
        start.get().getOutputStream().close();
        assertThat(start.get().inputReader(UTF_8).readLine()).isEqualTo("alive");
    }

    @Test
    void theSystemsProgramsAreFoundWhenThePathLeadsOutOfTheSandbox() throws Exception {
        Map<String, String> path = Map.of("PATH", folder.resolve("hidden").toString());
        Command command = new Command(List.of("dirname", "a/b"), folder, path, List.of(), List.of(), false);
        assertThat(output(sandbox("bubblewrap").start(command))).isEqualTo("a\n");
    }

    @Test
    void bubblewrapShowsOnlyWhatWasListed() throws Exception {
        Path readable = Files.createDirectory(folder.resolve("read me"));
        Path writable = Files.createDirectory(readable.resolve("out"));
        Files.writeString(readable.resolve("open"), "open");
        Files.writeString(folder.resolve("hidden"), "hidden");
        List<String> script = List.of("sh", "-c", "cat open ../hidden; touch refused out/made ../private");
        Process process = sandbox("bubblewrap")
                .start(new Command(script, readable, Map.of(), List.of(), List.of(writable), false));
        assertThat(output(process)).isEqualTo("open");
        assertThat(writable.resolve("made")).exists();
        assertThat(readable.resolve("refused")).doesNotExist();
        assertThat(folder.resolve("private")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void withoutNetworkAJvmReachesOnlyItsOwnLoopback(boolean network) throws Exception {
        try (ServerSocket outside = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            List<String> arguments =
                    List.of(JAVA, "-cp", classPath(), Caller.class.getName(), String.valueOf(outside.getLocalPort()));
            Command command =
                    new Command(arguments, folder, Map.of(), List.of(Jars.of(Caller.class)), List.of(), network);
            assertThat(output(sandbox("bubblewrap").start(command))).isEqualTo("outside " + network + ", own true");
        }
    }

    private static Sandbox sandbox(String kind) {
        if (kind.equals("plain")) {
            return Sandboxes.plain();
        }
        assumeTrue(Sandboxes.bubblewrap().isPresent() || System.getenv("CI") != null, "bubblewrap does not work here");
        return Sandboxes.bubblewrap().orElseThrow();
    }

    private Command shell(String script) {
        return new Command(List.of("sh", "-c", script), folder, Map.of(), List.of(), List.of(), false);
    }

    @Test
    void aProjectsVariablesReachItsProcessButNotBubblewrapItself() throws Exception {
        Command plain = shell("echo $LD_PRELOAD; sleep 600");
        Process process = sandbox("bubblewrap")
                .start(new Command(
                        plain.arguments(),
                        plain.workingDirectory(),
                        Map.of("LD_PRELOAD", "planted.so"),
                        List.of(),
                        List.of(),
                        false));
        try {
            assertThat(process.inputReader(UTF_8).readLine()).isEqualTo("planted.so");
            assertThat(Files.readString(Path.of("/proc/" + process.pid() + "/environ")))
                    .doesNotContain("planted.so");
        } finally {
            process.destroyForcibly();
        }
    }

    @Test
    void theJdkCanStillMeasureItsMachine() throws Exception {
        Process process = sandbox("bubblewrap").start(shell(JAVA + " -XshowSettings:system -version 2>&1"));

        assertThat(output(process)).contains("Runtime Environment").doesNotContain("Exception");
    }

    private static String classPath() {
        return System.getProperty("java.class.path");
    }

    private static String output(Process process) throws IOException, InterruptedException {
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        process.waitFor();
        return output;
    }

    private static void assertAllEnd(List<ProcessHandle> processes) throws InterruptedException {
        assertThat(processes).isNotEmpty();
        // A process that has ended has no command, even while it waits for init to collect it.
        for (int i = 0; i < 600 && processes.stream().anyMatch(SandboxTest::runs); i++) {
            TimeUnit.MILLISECONDS.sleep(50);
        }
        assertThat(processes).noneMatch(SandboxTest::runs);
    }

    private static boolean runs(ProcessHandle process) {
        return process.isAlive() && process.info().command().isPresent();
    }

    static final class Engine {
        private Engine() {}

        public static void main(String[] arguments) throws IOException, InterruptedException {
            Sandbox sandbox = arguments[0].equals("plain") ? Sandboxes.plain() : Sandboxes.best();
            List<String> script = List.of("sh", "-c", "sleep 600 & echo started; wait");
            Process child = sandbox.start(new Command(script, Path.of("/usr"), Map.of(), List.of(), List.of(), false));
            System.out.println(child.inputReader(UTF_8).readLine());
            child.waitFor();
        }
    }

    static final class Caller {
        private Caller() {}

        public static void main(String[] arguments) throws IOException {
            System.out.print("outside " + connects(Integer.parseInt(arguments[0])));
            try (ServerSocket own = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
                System.out.print(", own " + connects(own.getLocalPort()));
            }
        }

        private static boolean connects(int port) {
            try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
                return socket.isConnected();
            } catch (IOException e) {
                return false;
            }
        }
    }
}
