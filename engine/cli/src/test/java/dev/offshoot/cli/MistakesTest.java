package dev.offshoot.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.pipeline.TestGeneration;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a user is told of a build that is given by hand, and wrongly. */
class MistakesTest {
    private static final String RIGHT = "sources: src/main/java\ntest-sources: src/test/java\nclass-path: lib/*\n";

    private Session session;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        session = new Session(folder);
        session.write("lib/empty.txt", "");
        session.write("old/junit-4.13.2.jar", "");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            src/main/java | SRC                          | no folder SRC
            lib/*         | lib/*:old/*                  | Several entries are a list
            lib/*         | old/*                        | add hamcrest-core
            """)
    void doctorFindsItWithoutABuild(String right, String wrong, String advice) throws IOException {
        Session.Result result = doctor(RIGHT.replace(right, wrong), "--no-build");

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(advice);
    }

    @Test
    void anUnknownOptionIsNotBlamedOnTheJdk() throws IOException {
        assertThat(doctor(RIGHT + "build-args: --nope").err())
                .contains("invalid flag: --nope")
                .doesNotContain("another JDK");
    }

    @Test
    void aTestFolderThatIsNotThereIsNamed() throws IOException {
        assertThat(doctor(RIGHT.replace("src/test/java", "tests")).out()).contains("no folder tests");
    }

    @Test
    void aListIsPrintedAsItCanBePastedBack(@TempDir Path folder) throws IOException {
        String line = "class-path: [lib/*, 'my lib/a.jar']";
        Path file = Files.writeString(folder.resolve(".offshoot.yml"), line);

        var printed = new StringWriter();

        new ConfigCommands(new Terminal(new PrintWriter(printed, true), new PrintWriter(printed, true), () -> 0))
                .check(file);

        assertThat(printed.toString()).contains(line);
    }

    private Session.Result doctor(String config, String... options) throws IOException {
        session.write(".offshoot.yml", config);
        session.commitEdit("src/main/java/Greeter.java", "return 1;", "return 2;");
        return session.run(new TestGeneration(), "doctor", options);
    }
}
