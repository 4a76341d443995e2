package dev.offshoot.service.harness;

import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The packaged service, as a process that can be killed. */
public final class Node implements AutoCloseable {
    public static final String PASSWORD = "a-password-for-tests";
    public static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");
    public static final Path REAL_ENGINE =
            Path.of("../engine/cli/target/offshoot-cli.jar").toAbsolutePath().normalize();

    private final Process process;
    private final URI address;
    private final Path data;

    /** Takes what the command starts with before Java, if anything. */
    public Node(List<String> wrapper, Path data, int port, Map<String, String> settings) throws IOException {
        this.data = data;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            address = URI.create("http://127.0.0.1:" + (port == 0 ? free.getLocalPort() : port));
        }
        List<String> command = new ArrayList<>(wrapper);
        command.addAll(List.of(JAVA.toString(), "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xmx512m", "-jar"));
        command.addAll(List.of("../bot-service/target/offshoot-service.jar", "serve"));
        command.addAll(List.of("--port", String.valueOf(address.getPort()), "--data", data.toString()));
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(output().toFile()));
        builder.environment().keySet().removeIf(name -> name.startsWith("OFFSHOOT_"));
        builder.environment().put("OFFSHOOT_ADMIN_PASSWORD", PASSWORD);
        builder.environment().put("OFFSHOOT_ENGINE_JAR", REAL_ENGINE.toString());
        builder.environment().putAll(settings);
        process = builder.start();
    }

    /** What this build has downloaded already, and then Maven Central. */
    public static String nearbyPackages() {
        return Path.of(System.getProperty("user.home"), ".m2", "repository").toUri()
                + ",https://repo.maven.apache.org/maven2";
    }

    public Node awaitReady() {
        await().atMost(Duration.ofMinutes(5))
                .pollInterval(Duration.ofMillis(300))
                .failFast("The node has ended; see " + output(), () -> !process.isAlive())
                .ignoreException(UncheckedIOException.class)
                .until(() -> Http.get(address.resolve("/ready")).statusCode() == 200);
        return this;
    }

    public URI address() {
        return address;
    }

    public Path data() {
        return data;
    }

    public Path output() {
        return data.resolveSibling(data.getFileName() + ".out");
    }

    /** The service's own process, also under a wrapper. */
    public ProcessHandle handle() {
        return Stream.concat(Stream.of(process.toHandle()), process.children())
                .filter(some -> some.info().command().orElse("").endsWith("java"))
                .findFirst()
                .orElse(process.toHandle());
    }

    public String gitUrl(String name) {
        return "http://admin:" + PASSWORD + "@" + address.getAuthority() + "/git/" + name + ".git";
    }

    /** Sends SIGKILL to the service alone, and returns the processes that it had started. */
    public List<ProcessHandle> kill() {
        ProcessHandle service = handle();
        List<ProcessHandle> started = service.descendants().toList();
        service.destroyForcibly();
        process.onExit().join();
        return started;
    }

    /** One that has ended but was not reaped has no command. */
    public static List<ProcessHandle> stillRunning(List<ProcessHandle> processes) {
        return processes.stream()
                .filter(some -> some.isAlive() && some.info().command().isPresent())
                .toList();
    }

    @Override
    public void close() {
        handle().destroy();
        process.onExit().join();
    }
}
