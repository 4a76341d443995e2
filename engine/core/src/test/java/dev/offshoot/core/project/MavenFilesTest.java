package dev.offshoot.core.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.offshoot.core.git.TestRepository;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MavenFilesTest {
    @TempDir
    Path root;

    @Test
    void anArgLineLosesItsQuotesItsCoverageAgentAndItsEmptyPlaceholders() {
        assertThat(MavenModules.splitArgLine("""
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
                "[INFO] PMD Failure: shop.CartTest:12 Rule:UnusedLocalVariable Priority:3"
            })
    void aComplaintIsTracedToItsLine(String line) {
        Path file = Path.of("/r/src/test/java/shop/CartTest.java");
        MavenLog log = new MavenLog(List.of(line, line.replace("CartTest", "OtherCartTest")), Path.of("/r"));
        assertThat(log.complaintsAbout(Set.of(file)))
                .extracting(Check.Complaint::line)
                .containsExactly(12);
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

    private static String program(Path top, Map<String, String> environment) throws IOException {
        return MavenInstallation.find(top, top, environment).program().get(0);
    }
}
