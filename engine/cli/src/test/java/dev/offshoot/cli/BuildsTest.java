package dev.offshoot.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.isolation.Installations;
import dev.offshoot.model.GoalResult;
import dev.offshoot.model.Report;
import dev.offshoot.model.TestFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The whole command on the kinds of build that people have. */
class BuildsTest {
    @TempDir
    Path folder;

    @Test
    void aReactorWithLombokGeneratedCodeAModuleAndACiProfile() throws IOException {
        var session = new Session(folder, "depot");
        session.write("parcels/src/main/kotlin/depot/Label.kt", "class Label(val text: String)");
        session.commitEdit(
                "parcels/src/main/java/depot/Parcel.java",
                "return price +",
                "if (fragile) {\nreturn 2 * price + Version.major(false);\n}\nreturn price +");

        Report report = session.grow("augment");

        assertAllCovered(report);
        assertThat(report.goals()).allMatch(goal -> goal.method().contains("price"));
        assertThat(report.files()).extracting(TestFile::path).containsExactly("parcels/tests/depot/ParcelTest.java");
        assertThat(report.notes())
                .satisfiesExactly(
                        note -> assertThat(note).contains("skipped", "Label.kt"),
                        note -> assertThat(note).endsWith(": depot.ParcelTest#isRedAlready."));
    }

    @Test
    void twoGradleProjectsInKotlinAndGroovyWithTheOnlyTestInTheOtherAndAWrapperThatDoesNotStart() throws IOException {
        Session.require(Installations.gradle(System.getenv()), "Gradle");
        var session = new Session(folder, "ferry");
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

    @Test
    void aSliceTestIsASeedAndATestWithAContainerIsPassedOver() throws IOException {
        var session = new Session(folder, "kiosk");

        Report report = session.grow("augment");

        assertAllCovered(report);
        assertThat(report.tests())
                .anyMatch(test ->
                        test.name().startsWith("getPapers") && test.source().contains(".andExpect(status().is(404));"));
        assertThat(report.notes()).singleElement().asString().contains("need a container", "kiosk.StoreTest");
    }

    @Test
    void twoThousandJarsGivenByHandUnderAnOddNameOnJava8() throws IOException {
        Session.requireJdk(8);
        var session = new Session(Files.createDirectory(folder.resolve("my café")));
        Path libraries = Files.createDirectory(folder.resolve("my café/libraries"));
        for (int number = 0; number < 2_000; number++) {
            new JarOutputStream(Files.newOutputStream(libraries.resolve("library-" + number + ".jar")), new Manifest())
                    .close();
        }
        session.git("rm", "pom.xml");
        session.write(".offshoot.yml", "jdk: 8\nsources: src/main/java\ntest-sources: src/test/java\n");
        session.commitEdit(
                "src/main/java/Greeter.java", "return 1;", "return javax.xml.bind.DatatypeConverter.parseInt(\"1\");");

        assertAllCovered(session.grow("augment", "--class-path=" + libraries + "/*", "--class-path=target/junit4/*"));
    }

    private static void assertAllCovered(Report report) {
        assertThat(report.goals()).as("%s", report.notes()).isNotEmpty().allMatch(GoalResult::covered);
    }
}
