package dev.offshoot.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.pipeline.Generation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadInputTest {
    private static final Generation NOT_REACHED = input -> {
        throw new AssertionError("The search began");
    };

    private Session session;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        session = new Session(folder);
    }

    @ParameterizedTest
    @CsvSource({
        "augment, --budget=soon, such as 90s",
        "augment, --base=nope, no commit 'nope'",
        "augment, --max-tests=0, give 1 or more",
        "augment, --max-values=0, give 1 or more",
        "augment, --worker-memory=2, give from 128 MB",
        "augment, --silenced=none.json, check the path",
        "augment, --exclude={a, is not a glob",
        "augment, --seed=x, augment --help",
        "augment, --algorithms=magic, 'some of concolic, refine and genetic'",
        "augment, --interleave=2, a share from 0 to 1",
        "augment, --interleave=0goals, a share from 0 to 1",
        "augment, --negations=0, give 1 or more",
        "augment, --solver=fastest, is no solver setting",
        "augment, --colour, Unknown option",
        "augment, --jdk=7, not among those installed",
        "augment, --sources=src, needs all of",
        "compare, --head=HEAD, nothing to compare with",
        "doctor, --jdk=/no/such, not among those installed",
        "generate, --include=[a, is not a glob",
        "finalize, --report=r.json, --answers",
        "agument, --apply, offshoot --help"
    })
    void aWrongOptionGetsOneLine(String command, String option, String advice) {
        assertThat(session.run(NOT_REACHED, command, option).refusal(2)).contains(advice);
        assertThat(session.out).doesNotExist();
    }

    @Test
    void aBaselineThatWouldWriteNoDriverGetsOneLine() {
        assertThat(session.run(NOT_REACHED, "augment", "--strategy=one-shot", "--algorithms=genetic")
                        .refusal(2))
                .contains("add that to --algorithms");
    }

    @Test
    void aFolderThatIsNoRepositoryGetsOneLine() throws IOException {
        Files.move(session.repository.resolve(".git"), session.repository.resolve("was-git"));
        assertThat(session.run(NOT_REACHED, "augment").refusal(2)).contains("not in a git repository");
    }

    @Test
    void aProjectWithNoBuildFileGetsOneLine() throws IOException {
        session.git("rm", "pom.xml");
        session.commit();
        assertThat(session.run(NOT_REACHED, "augment").refusal(2)).contains("no pom.xml");
    }

    @Test
    void aFileInPlaceOfTheOutputFolderGetsOneLine() throws IOException {
        Files.writeString(session.out, "mine");
        assertThat(session.run(NOT_REACHED, "augment").refusal(2)).contains("--out");
        assertThat(session.out).hasContent("mine");
    }

    @Test
    void codeThatDoesNotCompileGetsTheFirstError() throws IOException {
        session.commitEdit("src/main/java/Greeter.java", "return guests", "return gests");
        assertThat(session.run(NOT_REACHED, "augment").refusal(3))
                .contains(" src/main/java/Greeter.java:9: cannot find symbol: variable gests", "logs/build.log");
        assertThat(session.out.resolve("logs/build.log")).content().contains("BUILD FAILURE");
    }

    @Test
    void aBrokenPomGetsMavensReason() throws IOException {
        session.commitEdit("pom.xml", "</project>", "");
        assertThat(session.run(NOT_REACHED, "generate").refusal(3)).contains("pom.xml");
    }

    @Test
    void aBadFlagForTheTestJvmIsNamed() throws IOException {
        session.commitEdit("pom.xml", "<properties>", "<properties><argLine>-XX:+NoSuchFlag</argLine>");
        assertThat(session.run(NOT_REACHED, "generate").refusal(3)).contains("NoSuchFlag");
    }

    @Test
    void aReportThatIsMissingOrMalformedGetsOneLine() throws IOException {
        String file = session.repository.resolve("report.json").toString();
        String[] options = {"--report", file, "--answers", file};
        assertThat(session.run(NOT_REACHED, "finalize", options).refusal(2))
                .contains("Cannot read", "which is no file");
        Files.writeString(Path.of(file), "{");
        assertThat(session.run(NOT_REACHED, "finalize", options).refusal(2)).contains("not valid JSON");
    }
}
