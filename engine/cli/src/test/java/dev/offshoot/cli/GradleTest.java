package dev.offshoot.cli;

import static dev.offshoot.cli.Session.assertAllCovered;
import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.isolation.Installations;
import dev.offshoot.model.Report;
import dev.offshoot.model.TestFile;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The whole command on a Gradle build. */
class GradleTest {
    @TempDir
    Path folder;

    @Test
    void twoGradleProjectsInKotlinAndGroovyWithTheOnlyTestInTheOtherAndAWrapperThatDoesNotStart() throws IOException {
        Session.require(Installations.gradle(System.getenv()), "Gradle");
        var session = new Session(folder, "ferry");
        session.environment.put("ORG_GRADLE_PROJECT_deskPassword", "read by every build");
        session.write("gradlew", "#!/bin/sh\necho 'No distribution'; exit 1");
        session.write("gradle/wrapper/gradle-wrapper.properties", "");
        session.commit();
        session.commitEdit("fares/src/main/java/ferry/Fares.java", "return 4", "return 5");

        Report report = session.grow("augment");

        assertAllCovered(report);
        assertThat(report.files())
                .extracting(TestFile::path)
                .containsExactly("desk/src/test/java/ferry/FaresTest.java");
        assertThat(report.notes())
                .singleElement()
                .asString()
                .contains("the installed Gradle was used", "No distribution");
    }
}
