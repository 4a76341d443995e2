package dev.offshoot.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The real script, through a link, with shell scripts in place of Java and Maven. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    private final Map<String, String> environment = new HashMap<>();

    @TempDir
    Path temp;

    private Path root;

    @BeforeEach
    void install() throws IOException {
        root = Files.createDirectory(temp.toRealPath().resolve("off shoot"));
        Files.copy(Path.of("../../offshoot"), root.resolve("offshoot"), StandardCopyOption.COPY_ATTRIBUTES);
        Files.createSymbolicLink(temp.resolve("link"), Path.of("off shoot/offshoot"));
        for (String file : List.of(
                "pom.xml",
                "engine/core/src/main/A.java",
                "bot-service/pom.xml",
                "review-ui/pom.xml",
                "maven/bin/mvn",
                "jdk/bin/javac")) {
            script(file, "");
        }
        script("mvnw", """
                echo build >>builds
                echo "Maven home: $PWD/maven"
                mkdir -p engine/cli/target bot-service/target
                touch engine/cli/target/offshoot-cli.jar bot-service/target/offshoot-service.jar
                """);
        java("17");
    }

    @Test
    void buildsOnFirstUseAndAgainOnlyAfterAnEdit() throws IOException {
        assertThat(launch("augment", "a b")).contains("Building", "/offshoot-cli.jar][augment][a b]");
        assertThat(launch("--version")).doesNotContain("Building");
        Files.setLastModifiedTime(root.resolve("target/launcher/engine"), FileTime.fromMillis(0));
        launch("--version");
        assertThat(root.resolve("builds")).hasContent("build\nbuild");
    }

    @Test
    void theServiceIsToldWhereTheEngineAndMavenAre() throws IOException {
        assertThat(launch("demo"))
                .contains(
                        "/offshoot-service.jar][demo]",
                        root + "/engine/cli/target/offshoot-cli.jar " + root + "/maven");
        assertThat(launch("augment")).doesNotContain("Building");
    }

    @Test
    void aCollectorThatTheEnvironmentChoosesIsNotContradicted() throws IOException {
        assertThat(launch("augment")).contains("UseSerialGC");
        environment.put("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC");
        assertThat(launch("augment")).contains("[augment]").doesNotContain("UseSerialGC");
    }

    @Test
    void aLockThatAKilledBuildLeftIsTakenOver() throws IOException {
        Process gone = new ProcessBuilder("true").start().onExit().join();
        Files.createSymbolicLink(
                Files.createDirectories(root.resolve("target/launcher")).resolve("lock"), Path.of("" + gone.pid()));
        assertThat(launch("augment")).endsWith("status 0");
    }

    @Test
    void anOldJavaOrAFailedBuildGetsOneLine() throws IOException {
        script("mvnw", "echo '[ERROR] No network'; exit 1");
        assertThat(launch("augment")).contains("No network", "build.log").endsWith("status 1");
        java("1.8");
        assertThat(launch("augment")).matches("offshoot: .* is Java 8: .*\nstatus 2");
    }

    private void java(String version) throws IOException {
        script("jdk/bin/java", """
                if [ "$2" = -version ]; then
                  echo "    java.home = $JAVA_HOME"
                  echo "    java.specification.version = VERSION"
                else
                  printf '[%s]' "$@"
                  echo "$OFFSHOOT_ENGINE_JAR $OFFSHOOT_MAVEN_HOME"
                fi
                """.replace("VERSION", version));
    }

    private void script(String path, String text) throws IOException {
        Files.createDirectories(root.resolve(path).getParent());
        Files.writeString(root.resolve(path), "#!/bin/sh\n" + text).toFile().setExecutable(true);
    }

    private String launch(String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of("./link"));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).directory(temp.toFile());
        builder.environment().put("JAVA_HOME", root.resolve("jdk").toString());
        builder.environment().remove("OFFSHOOT_MAVEN_HOME");
        builder.environment().putAll(environment);
        Process process = builder.redirectErrorStream(true).start();
        return new String(process.getInputStream().readAllBytes(), UTF_8) + "status "
                + process.onExit().join().exitValue();
    }
}
