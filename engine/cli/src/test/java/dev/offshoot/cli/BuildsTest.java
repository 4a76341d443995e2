package dev.offshoot.cli;

import static dev.offshoot.cli.Session.assertAllCovered;
import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.model.NewTest;
import dev.offshoot.model.Report;
import dev.offshoot.model.TestFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The whole command on a Maven reactor, and on a build given by hand. */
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
    void suiteFilesSayWhichClassesAreTestsAndANewClassOutsideThemIsDropped() throws IOException {
        Report report = new Session(folder, "suites").grow("augment");

        assertThat(report.tests()).extracting(NewTest::className).containsOnly("fees.PostageTest");
        assertThat(report.goals())
                .filteredOn(goal -> !goal.covered())
                .isNotEmpty()
                .allMatch(goal ->
                        goal.method().contains("Toll") && goal.miss().toString().contains("it is not run"));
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
}
