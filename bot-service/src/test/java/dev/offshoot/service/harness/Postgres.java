package dev.offshoot.service.harness;

import dev.offshoot.service.config.DataFolder;
import dev.offshoot.service.config.Database;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.postgresql.PostgreSQLContainer;

/** A real PostgreSQL server: in a container where Docker answers, else from the machine's binaries. */
public record Postgres(Database database, Runnable stop, Runnable crash, Runnable recover) {
    /** Another database on the same server. */
    public Database newDatabase(String name) {
        jdbc(database).execute("create database " + name);
        return new Database(
                database.url().replaceFirst("(//[^/]*/)[^?]*", "$1" + name), database.user(), database.password());
    }

    public static JdbcTemplate jdbc(Database of) {
        return new JdbcTemplate(new DriverManagerDataSource(of.url(), of.user(), of.password()));
    }

    public static Postgres start() throws IOException {
        if (DockerClientFactory.instance().isDockerAvailable()) {
            PostgreSQLContainer container = new PostgreSQLContainer("postgres:17-alpine");
            container.start();
            return new Postgres(
                    new Database(container.getJdbcUrl(), container.getUsername(), container.getPassword()),
                    container::stop,
                    // A container that is started again gets another port.
                    () -> container
                            .getDockerClient()
                            .pauseContainerCmd(container.getContainerId())
                            .exec(),
                    () -> container
                            .getDockerClient()
                            .unpauseContainerCmd(container.getContainerId())
                            .exec());
        }
        return fromBinaries("-F");
    }

    /** Takes options for the server. */
    public static Postgres fromBinaries(String options) throws IOException {
        Path bin = binaries().orElseGet(() -> Programs.missing("Neither Docker nor PostgreSQL's initdb was found"));
        Path folder = Files.createTempDirectory("offshoot-postgres");
        // PostgreSQL refuses to run as root.
        boolean root = System.getProperty("user.name").equals("root");
        if (root) {
            Files.setOwner(
                    folder,
                    folder.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("nobody"));
        }
        Consumer<List<String>> run = command -> Programs.run(
                folder,
                Stream.concat(root ? Stream.of("runuser", "-u", "nobody", "--") : Stream.of(), command.stream())
                        .toList());
        String control = bin.resolve("pg_ctl").toString();
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        run.accept(List.of(
                bin.resolve("initdb").toString(),
                "-D",
                "db",
                "-U",
                "offshoot",
                "-A",
                "trust",
                "-E",
                "UTF8",
                "--no-locale",
                "--no-sync"));
        Runnable start = () -> run.accept(List.of(
                control, "-D", "db", "-l", "log", "-w", "-o", options + " -h 127.0.0.1 -k '' -p " + port, "start"));
        Runnable crash = () -> run.accept(List.of(control, "-D", "db", "-m", "immediate", "stop"));
        start.run();
        return new Postgres(
                Database.parse("postgresql://offshoot@127.0.0.1:" + port + "/postgres"),
                () -> {
                    crash.run();
                    DataFolder.discard(folder);
                },
                crash,
                start);
    }

    public static Optional<Path> binaries() throws IOException {
        Path debian = Path.of("/usr/lib/postgresql");
        Optional<Path> onPath = Programs.find("initdb");
        if (onPath.isPresent() || !Files.isDirectory(debian)) {
            return onPath.map(Path::getParent);
        }
        try (Stream<Path> versions = Files.list(debian)) {
            return versions.map(version -> version.resolve("bin"))
                    .filter(bin -> Files.exists(bin.resolve("initdb")))
                    .max(Comparator.naturalOrder());
        }
    }
}
