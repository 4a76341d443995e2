package dev.offshoot.model.config;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class ConfigYamlTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            time-per-run: 90          | 90
            time-per-run: 90s         | 90
            time-per-run: 2 min       | 120
            time-per-run: "1.5 Minutes" | 90
            time-per-run: 1 min, 5 sec  | 65
            minutes-per-day: 90       | 90
            minutes-per-day: 1h30m    | 90
            minutes-per-day: 1 hour and 30 min. | 90
            minutes-per-month: 2 days | 2880
            minutes-per-month: 1,500  | 1500
            minutes-per-month: 10_000 | 10000
            max-tests: 010 # ten      | 10
            max-tests: 5.0            | 5
            worker-memory: 1.5 GB     | 1536
            worker-memory: 512Mi      | 512
            worker-memory: 2g         | 2048
            decoy-rate: 0.25          | 25
            decoy-rate: 25 %          | 25
            decoy-rate: 25            | 25
            decoy-rate: 0             | 0
            """)
    void readsAmountsAsPeopleTypeThem(String text, int amount) {
        assertThat(read(text).problems()).isEmpty();
        assertThat(read(text).config().limits().values()).containsExactly(amount);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            max-test: 3               | Did you mean max-tests?
            maxTests: 3               | Did you mean max-tests?
            time_per_run: 3           | Did you mean time-per-run?
            timeout: 90s              | Did you mean time-per-run?
            memory: 1g                | Did you mean worker-memory?
            exclude: [gen]            | Did you mean paths-ignore?
            decoys: 30%               | Did you mean decoy-rate?
            colour: red               | Use one of time-per-run,
            max-lines: 60             | already set on line 2
            max-tests:                | has no value
            max-tests: 0              | give from 1 to 200
            max-tests: 2.5            | give a whole number
            max-tests: [1, 2]         | give a whole number
            max-tests:5               | colon and a space
            minutes-per-month: 1.500  | give whole minutes
            minutes-per-day: 1h30     | such as 2h or 1h30m
            minutes-per-day: 1:30     | such as 2h or 1h30m
            minutes-per-day: 1,5 h    | such as 2h or 1h30m
            minutes-per-day: 90s      | whole minutes
            time-per-run: 99999999999999999999h | give from 10 s to 1 h
            decoy-rate: 1             | such as 30%
            worker-memory: 2          | give from 128 MB
            budgets: {max-tests: 3}   | do not nest
            paths: {exclude: [gen]}   | paths-ignore
            paths: *.java             | in quotes
            paths: "gen               | not YAML
            ```yaml                   | Remove the backticks
            branches: !main           | under branches-ignore
            branches: main, next      | a line, of its own
            paths: "{a}/**"           | only *, ** and ?
            paths: "*a*a*a*a*a"       | 4 wildcards
            paths: !!java.io.File [a] | not YAML
            paths: [[a]]              | A plain value
            """)
    void aMistakeHasItsLineAndSaysWhatToDo(String text, String advice) {
        assertThat(read("# Budgets\nmax-lines: 50\n" + text + "\n").problems())
                .singleElement()
                .satisfies(problem -> {
                    assertThat(problem.line()).isEqualTo(3);
                    assertThat(problem.message()).contains(advice).doesNotContain("\n");
                });
    }

    @Test
    void aTabIsNamed() {
        assertThat(read("paths:\n\t- src\n").problems())
                .containsExactly(new ConfigYaml.Problem(2, "YAML takes no tabs here. Use spaces."));
    }

    @Test
    void everyMistakeIsNamedAndTheRestIsRead() {
        ConfigYaml.Result result = read("a: 1\nmax-tests: 3\npaths:\n  - src\n  - '!gen'\n");

        assertThat(result.problems()).extracting(ConfigYaml.Problem::line).containsExactly(1, 5);
        assertThat(result.config().limits()).isEqualTo(Map.of(Limit.MAX_TESTS, 3));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void whatWindowsSavesIsRead(String charset) {
        byte[] bytes = "\ufeff---\r\npaths:\r\n  -\u00a0src\\größe\r\n".getBytes(Charset.forName(charset));

        assertThat(ConfigYaml.read(bytes).config().filters()).isEqualTo(Map.of(Filter.PATHS, List.of("src/größe")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "# Nothing yet\n", "---\n", "paths:\n", "paths: ~"})
    void aFileMaySayNothing(String text) {
        assertThat(read(text).problems()).isEmpty();
        assertThat(read(text).config().textOf(Filter.PATHS)).isEmpty();
    }

    @Test
    void whatIsWrittenIsReadBack() {
        Config config = Config.EMPTY
                .with("paths", List.of("**/it's #1: a", "größe", "null"))
                .with("branches", List.of());
        for (Limit limit : Limit.values()) {
            config = config.with(limit.key(), List.of(limit.unit().format(limit.most() - 1)));
        }

        assertThat(read(ConfigYaml.write(config))).isEqualTo(new ConfigYaml.Result(config, List.of()));
    }

    @Test
    void theSchemaSaysWhatTheCodeDoes() {
        Schema schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(Config.class.getResourceAsStream("config.schema.json"));
        JsonNode properties = schema.getSchemaNode().get("properties");

        assertThat(properties.propertyNames())
                .containsExactlyElementsOf(Stream.concat(
                                Setting.all().stream().map(Setting::key),
                                Stream.of(BuildKey.values()).map(BuildKey::key))
                        .toList());
        assertThat(Limit.values()).allSatisfy(limit -> {
            JsonNode property = properties.get(limit.key());
            assertThat(Stream.of("default", "minimum", "maximum")
                            .map(name -> property.get(name).intValue()))
                    .containsExactly(limit.byDefault(), limit.least(), limit.most());
            assertThat(property.get("description").asString()).startsWith(limit.help());
            assertThat(schema.validate(limit.key() + ": " + limit.unit().format(limit.byDefault()), InputFormat.YAML))
                    .isEmpty();
        });
        assertThat(schema.validate("paths: [src, '**/A*.java']\nbranches: main", InputFormat.YAML))
                .isEmpty();
        assertThat(schema.validate("max-test: 3\nmax-lines: 1\npaths: '!a'", InputFormat.YAML))
                .hasSizeGreaterThanOrEqualTo(3);
    }

    private static ConfigYaml.Result read(String text) {
        return ConfigYaml.read(text.getBytes(UTF_8));
    }

    @Test
    void theBuildsKeysAreKeptApartAndMayNotLeaveTheRepository() {
        ConfigYaml.Result result = ConfigYaml.read("""
                jdk: 1.8
                build-args: -Pci -Dx=1
                sources: [src, 'gen\\java']
                class-path: ../secrets
                java-version: 21
                """.getBytes(StandardCharsets.UTF_8));

        assertThat(result.build())
                .isEqualTo(Map.of(
                        BuildKey.JDK,
                        List.of("8"),
                        BuildKey.BUILD_ARGS,
                        List.of("-Pci -Dx=1"),
                        BuildKey.SOURCES,
                        List.of("src", "gen/java")));
        assertThat(result.problems())
                .extracting(ConfigYaml.Problem::message)
                .satisfiesExactly(
                        message -> assertThat(message).contains("within the repository"),
                        message -> assertThat(message).contains("Did you mean jdk?"));
    }
}
