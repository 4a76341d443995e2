package dev.offshoot.core.detect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.offshoot.isolation.Jdk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JdkChoiceTest {
    private static final List<Jdk> INSTALLED = Stream.of(8, 11, 21, 25)
            .map(release -> new Jdk(Path.of("/" + release), release))
            .toList();

    @ParameterizedTest
    @CsvSource({"8, 8, 8", "8, 24, 25", "21, 8, 21", "8, 12, 11"})
    void theNearestToCiIsTakenOfThoseThatCanCompileIt(int compiledFor, int inCi, int chosen) {
        assertThat(JdkChoice.ranked(INSTALLED, compiledFor, List.of(inCi), "ci.yml")
                        .candidates()
                        .get(0)
                        .release())
                .isEqualTo(chosen);
    }

    @ParameterizedTest
    @CsvSource({
        "pom.xml, <maven.compiler.release>25</maven.compiler.release>, 25",
        "build.gradle.kts, languageVersion = JavaLanguageVersion.of(25), 25",
        ".java-version, 1.8, 8",
        ".sdkmanrc, java=11.0.2-tem, 11"
    })
    void withNoCiTheProjectsFilesDecide(String file, String text, int chosen, @TempDir Path root) throws IOException {
        Files.writeString(root.resolve(file), text);

        assertThat(JdkChoice.detected(root, root, Optional.empty(), INSTALLED)
                        .candidates()
                        .get(0)
                        .release())
                .isEqualTo(chosen);
    }

    @Test
    void oneThatIsAskedForAndMissingIsRefusedWithThoseThatAreThere() {
        assertThatThrownBy(() -> JdkChoice.named("19", ".offshoot.yml", INSTALLED))
                .hasMessageContainingAll("JDK 19", "8, 11, 21, 25", "OFFSHOOT_JDKS");
    }
}
