package dev.offshoot.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A guess about the build that proves wrong. */
class RetriesTest {

    @Test
    void argumentsFromCiThatBreakTheBuildAreLeftOut(@TempDir Path folder) throws IOException {
        var session = new Session(folder);
        session.write(
                ".github/workflows/ci.yml",
                "jobs: {test: {steps: [{run: mvn verify -Dmaven.compiler.compilerId=absent}]}}");
        session.commit();

        Session.Result result = session.run(null, "doctor");

        assertThat(result.out()).as(result.err()).contains("compilerId=absent", "so they were left out");
        assertThat(result.status()).isZero();
    }
}
