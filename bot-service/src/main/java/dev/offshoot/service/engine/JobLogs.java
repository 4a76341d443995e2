package dev.offshoot.service.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.offshoot.service.sandbox.Workspace;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** Keeps the end of what the engine and the builds printed, in the database, where every node finds it. */
@Component
public class JobLogs {
    private static final Duration KEPT = Duration.ofDays(30);
    private static final int BYTES_OF_A_FILE = 128 << 10;
    private static final int MOST_FILES = 8;

    private final JdbcTemplate jdbc;
    private final Clock clock;

    JobLogs(JdbcTemplate jdbc, Clock clock) {
        this.jdbc = jdbc;
        this.clock = clock;
    }

    @Transactional
    public void keep(String name, Workspace workspace) throws IOException {
        StringBuilder text = new StringBuilder(section(workspace.log()));
        for (Path file : buildLogsIn(workspace)) {
            text.append(section(file));
        }
        jdbc.update("delete from job_log where name = ?", name);
        jdbc.update(
                "insert into job_log (name, text, written_at) values (?, ?, ?)",
                name,
                text.toString().replace('\0', ' '),
                clock.instant().atOffset(ZoneOffset.UTC));
    }

    public Optional<String> named(String name) {
        return jdbc.query("select text from job_log where name = ?", (row, number) -> row.getString(1), name).stream()
                .findFirst();
    }

    public void forgetOld() {
        jdbc.update(
                "delete from job_log where written_at < ?",
                clock.instant().minus(KEPT).atOffset(ZoneOffset.UTC));
    }

    /** The newest, in the order in which they were written. Only plain files, in a folder that is no link. */
    static List<Path> buildLogsIn(Workspace workspace) throws IOException {
        Path folder = workspace.out().resolve("logs");
        if (!Files.isDirectory(folder, NOFOLLOW_LINKS) || !Files.isReadable(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            List<Path> all = files.limit(1_000)
                    .filter(file -> Files.isRegularFile(file, NOFOLLOW_LINKS) && Files.isReadable(file))
                    .sorted(Comparator.comparingLong(file -> file.toFile().lastModified()))
                    .toList();
            return all.subList(Math.max(0, all.size() - MOST_FILES), all.size());
        }
    }

    private static String section(Path file) throws IOException {
        if (!Files.exists(file)) {
            return "";
        }
        try (InputStream in = Files.newInputStream(file, NOFOLLOW_LINKS)) {
            long skipped = Math.max(0, Files.size(file) - BYTES_OF_A_FILE);
            in.skipNBytes(skipped);
            return "==== " + file.getFileName() + (skipped > 0 ? ", less its first " + skipped + " bytes" : "") + "\n"
                    + new String(in.readNBytes(BYTES_OF_A_FILE), UTF_8) + "\n";
        }
    }
}
