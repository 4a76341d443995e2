package dev.offshoot.service.harness.gitea;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.offshoot.service.config.DataFolder;
import dev.offshoot.service.harness.Programs;
import dev.offshoot.service.harness.TestService;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The real Gitea, on loopback with SQLite, in a folder of its own. It signs what it commits through its API. */
final class GiteaServer implements AutoCloseable {
    static final String PASSWORD = "for-tests-only";

    private static final String SETTINGS = """
            WORK_PATH = %1$s
            [server]
            HTTP_ADDR = 127.0.0.1
            HTTP_PORT = %2$d
            ROOT_URL = http://127.0.0.1:%2$d/
            OFFLINE_MODE = true
            DISABLE_SSH = true
            [database]
            DB_TYPE = sqlite3
            SQLITE_JOURNAL_MODE = WAL
            SQLITE_TIMEOUT = 20000
            [security]
            INSTALL_LOCK = true
            PASSWORD_HASH_ALGO = pbkdf2$1$16
            [oauth2]
            JWT_SIGNING_ALGORITHM = HS256
            [api]
            MAX_RESPONSE_ITEMS = %3$d
            [queue]
            TYPE = channel
            [indexer]
            ISSUE_INDEXER_TYPE = db
            [cron.update_checker]
            ENABLED = false
            [actions]
            ENABLED = false
            [webhook]
            ALLOWED_HOST_LIST = loopback
            DELIVER_TIMEOUT = 30
            [repository.signing]
            SIGNING_FORMAT = ssh
            SIGNING_KEY = %1$s/key.pub
            SIGNING_NAME = Gitea
            SIGNING_EMAIL = gitea@example.org
            CRUD_ACTIONS = always
            INITIAL_COMMIT = never
            MERGES = commitssigned
            [log]
            LEVEL = Warn
            """;

    /** So small that paging is at work in the tests. */
    static final int PAGE = 2;

    // Gitea refuses to run as root.
    private final boolean root = System.getProperty("user.name").equals("root");
    private final Path folder;
    private final int port;
    private final Process process;

    GiteaServer(String administrator) throws IOException {
        String program = program().toAbsolutePath().toString();
        String keygen = Programs.find("ssh-keygen")
                .orElseGet(() -> Programs.missing("ssh-keygen, with which Gitea signs, was not found"))
                .toString();
        folder = Files.createTempDirectory("offshoot-gitea");
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        Path settings = Files.writeString(folder.resolve("app.ini"), SETTINGS.formatted(folder, port, PAGE));
        if (root) {
            Programs.run(folder, List.of("chown", "-R", "nobody", "."));
        }
        List<String> gitea = List.of(program, "--config", settings.toString());
        Programs.run(folder, command(List.of(keygen), "-q", "-t", "ed25519", "-N", "", "-f", "key"));
        Programs.run(folder, command(gitea, "migrate"));
        Programs.run(
                folder,
                command(
                        gitea,
                        "admin",
                        "user",
                        "create",
                        "--admin",
                        "--must-change-password=false",
                        "--username=" + administrator,
                        "--password=" + PASSWORD,
                        "--email=administrator@example.org"));
        Path log = folder.resolve("output");
        process = new ProcessBuilder(command(gitea, "web"))
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        boolean started = false;
        try {
            await().atMost(TestService.PATIENCE).until(() -> !process.isAlive() || listens());
            assertThat(process.isAlive())
                    .as("Gitea said: %s", Files.readString(log))
                    .isTrue();
            started = true;
        } finally {
            if (!started) {
                close();
            }
        }
    }

    private static Path program() {
        return Optional.ofNullable(System.getenv("OFFSHOOT_TEST_GITEA"))
                .map(Path::of)
                .or(() -> Programs.find("gitea"))
                .orElseGet(
                        () -> Programs.missing("gitea is not on the PATH, and OFFSHOOT_TEST_GITEA does not name it"));
    }

    // Each push starts the program several times as a git hook, which is quicker with less garbage collection.
    private List<String> command(List<String> program, String... arguments) {
        return Stream.of(
                        root ? List.of("runuser", "-u", "nobody", "--") : List.<String>of(),
                        List.of("env", "HOME=" + folder, "GOGC=800"),
                        program,
                        List.of(arguments))
                .flatMap(List::stream)
                .toList();
    }

    private boolean listens() {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            return socket.isConnected();
        } catch (IOException e) {
            return false;
        }
    }

    String url() {
        return "http://127.0.0.1:" + port;
    }

    @Override
    public void close() {
        process.descendants().toList().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
        DataFolder.discard(folder);
    }
}
