package dev.offshoot.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The workflow's real script, with one that prints its arguments in place of the command. */
@DisabledOnOs(OS.WINDOWS)
class ActionTest {

    @ParameterizedTest
    @CsvSource({
        "INPUT_BASE, v1, v1",
        "GITHUB_BASE_REF, target, origin/target",
        "PUSHED_OVER, HEAD, HEAD",
        "PUSHED_OVER, 0000000000000000000000000000000000000000, origin/trunk"
    })
    void theChangeStartsWhereTheEventSays(String variable, String value, String base, @TempDir Path folder)
            throws IOException {
        var session = new Session(folder);
        session.git("branch", "target");
        session.git("branch", "trunk");
        session.git("remote", "add", "origin", session.repository.toString());
        Path script = Files.createDirectory(folder.resolve("deploy")).resolve("action");
        Files.copy(Path.of("../../deploy/action"), script, StandardCopyOption.COPY_ATTRIBUTES);
        Files.writeString(Files.copy(script, folder.resolve("offshoot")), "#!/bin/sh\necho \"$@\"\n");
        var step = new ProcessBuilder(script.toString()).directory(session.repository.toFile());
        step.environment().keySet().retainAll(Set.of("PATH"));
        step.environment()
                .putAll(Map.of(
                        variable,
                        value,
                        "DEFAULT_BRANCH",
                        "trunk",
                        "RUNNER_TEMP",
                        folder.toString(),
                        "GITHUB_OUTPUT",
                        folder + "/outputs",
                        "GITHUB_STEP_SUMMARY",
                        folder + "/summary"));

        assertThat(step.start().onExit().join().exitValue()).isZero();

        assertThat(folder.resolve("summary")).content().contains("--base " + base + "\n");
        assertThat(folder.resolve("outputs")).content().contains("has-tests=false");
    }
}
