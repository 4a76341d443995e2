package dev.offshoot.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.service.harness.Postgres;
import dev.offshoot.service.harness.Programs;
import dev.offshoot.service.harness.Reviewer;
import dev.offshoot.service.harness.TestService;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;

/**
 * Writes the dumps that {@link MigrationTest} opens, for the current schema. Run it once for each release that has a
 * new one: {@code ./mvnw -Dquick -pl bot-service -am -Dtest=SchemaDumps -Dsurefire.failIfNoSpecifiedTests=false test}.
 */
class SchemaDumps {
    @Test
    void ofH2() throws IOException {
        try (TestService service = new TestService(null)) {
            JdbcTemplate jdbc = use(service);
            write(
                    jdbc,
                    "h2",
                    jdbc.queryForList("script nopasswords nosettings", String.class).stream()
                            .filter(statement -> !statement.startsWith("CREATE USER")));
        }
    }

    @Test
    void ofPostgres() throws IOException {
        Postgres postgres = Postgres.start();
        try (TestService service = new TestService(postgres.database())) {
            JdbcTemplate jdbc = use(service);
            String url = postgres.database().url().replace("jdbc:postgresql://", "postgresql://offshoot@");
            write(
                    jdbc,
                    "postgresql",
                    Programs.run(service.data(), List.of("pg_dump", "--inserts", "--no-owner", url))
                            .lines()
                            .filter(line -> !line.matches("--.*|\\\\(un)?restrict .*")));
        } finally {
            postgres.stop().run();
        }
    }

    /** Leaves a merged review, an open one with saved answers, a failed run, and a webhook that waits. */
    private static JdbcTemplate use(TestService service) throws IOException {
        Reviewer reviewer =
                service.pushAndOpen(service.sample()).confirmEverything().reviewCarefully();
        service.settle();
        assertThat(reviewer.reload().press("Merge pull request").text()).contains("Merged into main");
        service.pushAndOpen(service.sample()).fillCarefully().saveDraft();
        service.tellEngine("fail", "3");
        service.sample().push("main");
        service.settle();
        JdbcTemplate jdbc = service.component(JdbcTemplate.class);
        jdbc.update(
                "insert into delivery (forge, guid, type, body, received_at) values ('gitea', 'g', 'push', '{}', now())");
        return jdbc;
    }

    private static void write(JdbcTemplate jdbc, String kind, Stream<String> lines) throws IOException {
        String version =
                jdbc.queryForObject("select max(cast(version as int)) from flyway_schema_history", String.class);
        Path file =
                Files.createDirectories(Path.of("src/test/resources/dumps")).resolve(kind + "-" + version + ".sql.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
            out.write(lines.collect(Collectors.joining("\n")).getBytes(UTF_8));
        }
    }
}
