package dev.offshoot.core.tool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.offshoot.core.git.Checkout;
import dev.offshoot.core.git.TestRepository;
import dev.offshoot.core.sandbox.Command;
import dev.offshoot.isolation.Jdk;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MavenFilesTest {
    @TempDir
    Path root;

    @Test
    void anArgLineLosesItsQuotesItsCoverageAgentAndItsEmptyPlaceholders() {
        assertThat(Descriptions.splitArgLine("""
                @{argLine} "-javaagent:/a b/org.jacoco.agent-0.8-runtime.jar=destfile=/x/jacoco.exec" -Xmx1g
                -Dname='two words' -javaagent:/m/mockito-core.jar ${unset}"""))
                .containsExactly("-Xmx1g", "-Dname=two words", "-javaagent:/m/mockito-core.jar");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[ERROR] /r/src/test/java/shop/CartTest.java:[12,5] cannot find symbol",
                "[WARN] /r/src/test/java/shop/CartTest.java:12:5: Line is longer than 80 characters. [LineLength]",
                "[WARNING] src/test/java/shop/CartTest.java:[12] (sizes) LineLength: Line is too long.",
                "/r/src/test/java/shop/CartTest.java:12: error: cannot find symbol",
                "[ant:checkstyle] [ERROR] /r/src/test/java/shop/CartTest.java:12:5: Too long. [LineLength]",
                "[INFO] PMD Failure: shop.CartTest:12 Rule:UnusedLocalVariable Priority:3"
            })
    void aComplaintIsTracedToItsLine(String line) {
        Path file = Path.of("/r/src/test/java/shop/CartTest.java");
        BuildLog log = new BuildLog(List.of(line, line.replace("CartTest", "OtherCartTest")), Path.of("/r"));
        assertThat(log.complaintsAbout(Set.of(file)))
                .extracting(BuildResult.Complaint::line)
                .containsExactly(12);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [ERROR] Fatal error compiling: error: release version 21 not supported | OLD_JDK
            Gradle requires JVM 17 or later to run.                                | OLD_JDK
            [ERROR] Source option 6 is no longer supported. Use 7 or later.        | NEW_JDK
            [ERROR] /r/A.java:[3,1] package javax.xml.bind does not exist          | NEW_JDK
            /r/A.java:3: error: cannot find symbol                                 | CODE
            [ERROR] Could not resolve dependencies                                 | UNKNOWN
            """)
    void aFailedBuildSaysWhatToTryNext(String line, BuildFailedException.Suspect suspect) {
        assertThat(new BuildLog(List.of(line), Path.of("/r")).suspect()).isEqualTo(suspect);
    }

    @Test
    void aChangeNeedsTheTestsThatNameItOrWithNoTestsOfItsOwnEverything() throws IOException {
        new TestRepository(root)
                .write("a/src/main/java/p/Cart.java", "package p;")
                .write("a/src/test/java/p/OtherTest.java", "package p;")
                .write("b/src/test/java/q/ShopTest.java", "import p.Cart;")
                .write("c/src/main/java/p/test/Example.java", "import p.Cart;")
                .write("c/src/main/java/p/Bare.java", "package p;");

        assertThat(Needs.of(root, List.of("a/src/main/java/p/Cart.java")).related())
                .containsExactly(root.resolve("b/src/test/java/q/ShopTest.java"));
        assertThat(Needs.of(root, List.of("c/src/main/java/p/Bare.java"))).isEqualTo(Needs.EVERYTHING);
    }

    @Test
    void mavenStartsAtTheOutermostPomThatListsTheModule() throws IOException {
        new TestRepository(root)
                .write("pom.xml", "<module>a</module><!-- <module>apart</module> -->")
                .write("a/pom.xml", "<module>b</module>")
                .write("a/b/pom.xml", "")
                .write("apart/pom.xml", "");
        assertThat(MavenLayout.reactorOf(root, root.resolve("a/b/src"))).contains(root);
        assertThat(MavenLayout.reactorOf(root, root.resolve("apart"))).contains(root.resolve("apart"));
    }

    @Test
    void theProjectsWrapperComesBeforeMvnAndMvnBeforeOurOwnMaven() throws IOException {
        Path top = root.toRealPath();
        TestRepository files = new TestRepository(top).write("ours/bin/mvn", "");
        files.write("installed/bin/mvn", "").write("installed/boot/a.jar", "");
        top.resolve("installed/bin/mvn").toFile().setExecutable(true);
        String ours = top.resolve("ours").toString();
        Map<String, String> both = Map.of("OFFSHOOT_MAVEN_HOME", ours, "PATH", top + "/installed/bin");

        assertThatThrownBy(() -> program(top, Map.of())).hasMessageContaining("install Maven");
        assertThat(program(top, Map.of("OFFSHOOT_MAVEN_HOME", ours))).isEqualTo(ours + "/bin/mvn");
        assertThat(program(top, both)).isEqualTo(top + "/installed/bin/mvn");
        files.write("mvnw", "").write(".mvn/wrapper/maven-wrapper.properties", "");
        assertThat(program(top, both)).isEqualTo(top + "/mvnw");
    }

    @Test
    void thePasswordThatTheSettingsNameGoesOnlyToABuildWithTheNetwork() throws IOException {
        Path top = root.toRealPath();
        new TestRepository(top).write("ours/bin/mvn", "").write("corp.xml", "<password>${env.NEXUS}</password>");
        Map<String, String> environment = Map.of(
                "OFFSHOOT_MAVEN_HOME",
                top + "/ours",
                "MAVEN_ARGS",
                "-s " + top + "/corp.xml",
                "NEXUS",
                "secret",
                "TOKEN",
                "another");
        BuildJob job = job(top, environment);
        var maven = Maven.of(job);

        Command online = maven.command(List.of(), top, true);

        assertThat(online.environment()).containsEntry("NEXUS", "secret").doesNotContainKey("TOKEN");
        assertThat(online.readable()).contains(top.resolve("corp.xml"));
        assertThat(online.arguments()).noneMatch(argument -> argument.contains("secret"));
        assertThat(maven.command(List.of(), top, false).environment()).doesNotContainKey("NEXUS");
    }

    @Test
    void thePluginsProfilesAreAddedAndItsSettingsMayHaveASpaceInTheirPath() throws IOException {
        Path top = root.toRealPath();
        new TestRepository(top).write("ours/bin/mvn", "").write("our settings.xml", "");
        BuildJob job = job(
                top,
                Map.of(
                        "OFFSHOOT_MAVEN_HOME",
                        top + "/ours",
                        "OFFSHOOT_MAVEN_PROFILES",
                        "a,b",
                        "OFFSHOOT_MAVEN_SETTINGS",
                        top + "/our settings.xml"));

        Command command = Maven.of(job).command(List.of(), top, true);

        assertThat(command.arguments())
                .containsSequence("--settings", top + "/our settings.xml")
                .contains("-Pa,b");
        assertThat(command.readable()).contains(top.resolve("our settings.xml"));
    }

    private static String program(Path top, Map<String, String> environment) throws IOException {
        return MavenInstallation.find(job(top, environment)).program().toString();
    }

    private static BuildJob job(Path top, Map<String, String> environment) {
        return new BuildJob(
                null,
                new Checkout(top, top, List.of()),
                top,
                top,
                top,
                environment,
                Jdk.ours(),
                List.of(),
                true,
                Needs.EVERYTHING,
                null);
    }
}
