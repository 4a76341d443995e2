package dev.offshoot.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.service.config.DataFolder;
import dev.offshoot.service.config.Database;
import dev.offshoot.service.harness.Http;
import dev.offshoot.service.harness.Postgres;
import dev.offshoot.service.harness.Reviewer;
import dev.offshoot.service.harness.TestService;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.jdbc.core.JdbcTemplate;

/** Opens a dump of each released schema, as the release itself wrote it. See {@link SchemaDumps}. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class MigrationTest {
    private static final Path DUMPS = Path.of("src/test/resources/dumps");

    private Postgres postgres;

    @AfterAll
    void stop() {
        if (postgres != null) {
            postgres.stop().run();
        }
    }

    static List<String> dumps() throws IOException {
        try (Stream<Path> files = Files.list(DUMPS)) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }

    @Test
    void theNewestSchemaHasItsDumps() throws IOException {
        try (Stream<Path> migrations = Files.list(Path.of("src/main/resources/db/migration"))) {
            long newest = migrations.count();
            assertThat(dumps()).contains("h2-" + newest + ".sql.gz", "postgresql-" + newest + ".sql.gz");
        }
    }

    @ParameterizedTest
    @MethodSource("dumps")
    void everyStoredValueSurvivesTheMigrations(String dump, @TempDir Path folder) throws IOException {
        Database database = load(dump, folder);
        JdbcTemplate jdbc = Postgres.jdbc(database);
        Map<String, List<Map<String, Object>>> before = new HashMap<>();
        for (String table : jdbc.queryForList(
                "select table_name from information_schema.tables where table_schema = 'public' and table_name not like 'flyway%'",
                String.class)) {
            List<Map<String, Object>> rows = jdbc.queryForList("select * from " + table);
            if (!rows.isEmpty()) {
                before.put("select " + String.join(", ", rows.get(0).keySet()) + " from " + table, rows);
            }
        }

        Flyway.configure().dataSource(jdbc.getDataSource()).load().migrate();

        assertThat(before).hasSizeGreaterThan(8);
        before.forEach((query, rows) -> assertThat(jdbc.queryForList(query))
                .as(query)
                .usingRecursiveComparison()
                .ignoringCollectionOrder()
                .isEqualTo(rows));
    }

    @Test
    void theOldestDumpsReviewsAnswersAndRunsOpenInTheService(@TempDir Path folder) throws IOException {
        Database database = load("postgresql-5.sql.gz", folder);
        try (TestService service = new TestService(database, 0, Map.of("OFFSHOOT_ROLE", "web"))) {
            Reviewer reviewer = service.reviewer();

            assertThat(reviewer.open("/reviews/1").text()).contains("Merged into main");
            assertThat(reviewer.open("/reviews/2").page().select("[type=radio][checked]"))
                    .hasSize(5);
            assertThat(reviewer.open("/runs/3").text()).contains("does not compile");
            assertThat(Http.metric(service.address(), "offshoot_queue_depth{queue=\"webhooks\""))
                    .isEqualTo(1);
        }
    }

    private Database load(String dump, Path folder) throws IOException {
        Database database;
        if (dump.startsWith("h2")) {
            try (DataFolder data = DataFolder.open(folder)) {
                database = Database.embedded(data);
            }
        } else {
            postgres = postgres == null ? Postgres.start() : postgres;
            database = postgres.newDatabase("d" + UUID.randomUUID().toString().replace("-", ""));
        }
        try (InputStream in = new GZIPInputStream(Files.newInputStream(DUMPS.resolve(dump)))) {
            Postgres.jdbc(database).execute(new String(in.readAllBytes(), UTF_8));
        }
        return database;
    }
}
