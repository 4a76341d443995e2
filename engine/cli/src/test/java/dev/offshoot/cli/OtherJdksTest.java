package dev.offshoot.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.isolation.Jdk;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Comparator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Projects whose JDK is not ours. */
class OtherJdksTest {
    @TempDir
    Path folder;

    @Test
    void aPatternSwitchOverRecordsMakesTheEngineStartAgainOnANewerJdk() throws IOException {
        Jdk newest = Session.require(
                Jdk.installed(System.getenv()).stream()
                        .filter(jdk -> jdk.release() >= 21)
                        .max(Comparator.comparingInt(Jdk::release)),
                "JDK 21 or newer");
        var session = new Session(folder);
        session.commitEdit("pom.xml", ">8<", ">" + newest.release() + "<");
        session.commitEdit("src/main/java/Greeter.java", "public class Greeter {", """
                public class Greeter {
                    record Family(int children) {}

                    static int chairs(Object guest) {
                        return switch (guest) {
                            case Family(int children) when children > 3 -> 9;
                            case String name -> 1;
                            default -> 0;
                        };
                    }
                """);

        Process process = new ProcessBuilder(
                        Jdk.ours().program("java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "augment",
                        "--max-runs=600")
                .directory(session.repository.toFile())
                .redirectErrorStream(true)
                .start();
        String said = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

        assertThat(process.onExit().join().exitValue()).as(said).isZero();
        assertThat(session.report().tests())
                .as(said)
                .anyMatch(test -> test.source().contains("Family("));
    }

    @Test
    void aBuildThatFailsOnOurJdkIsTriedOnAnOlderOne() throws IOException {
        Session.requireJdk(8);
        var session = new Session(folder);
        session.commitEdit("src/main/java/Greeter.java", "public class", "import javax.xml.bind.JAXB;\npublic class");
        session.write(".java-version", "11");
        session.commit();

        Session.Result result = session.run(null, "doctor");

        assertThat(result.out())
                .as(result.err())
                .contains("so JDK 8 was used", "greeter: Java 8, 1 test class, JUnit 4", "Nothing would stop a run.");
    }

    @Test
    void compareListsAValueThatTwoJdksPrintDifferently() throws IOException {
        Session.requireJdk(8);
        var session = new Session(folder);
        session.commitEdit(
                "src/test/java/GreeterTest.java",
                "assertEquals(2, Greeter.greetings(2));",
                "assertEquals(\"1.8\", System.getProperty(\"java.specification.version\"));");

        Session.Result result = session.run(null, "compare", "--base-jdk=8");

        assertThat(result.out())
                .as(result.err())
                .contains("base: \"1.8\"", "head: \"" + Jdk.ours().release() + "\"", "1 of 2 values differs.");
    }
}
