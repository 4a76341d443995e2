package dev.offshoot.demo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.offshoot.service.harness.Clone;
import dev.offshoot.service.harness.Node;
import dev.offshoot.service.harness.Programs;
import dev.offshoot.service.harness.Reviewer;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The packaged demo with the real engine, on a machine whose PATH has neither git nor Maven. */
@Timeout(value = 15, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DemoIT {

    private static final Path MAVEN = Path.of(System.getProperty("offshoot.maven"));

    @TempDir
    private Path folder;

    private Process demo;

    @AfterEach
    void stopTheDemo() {
        demo.destroy();
        demo.onExit().join();
    }

    @Test
    void theDemoEndsInMergedTestsThatPass() throws IOException {
        assertThat(Programs.run(
                        Path.of("."),
                        List.of(
                                Node.JAVA.toString(),
                                "-jar",
                                "../bot-service/target/offshoot-service.jar",
                                "demo",
                                "--version")))
                .containsPattern("offshoot \\d");
        String said = startDemo();
        URI link = URI.create(find(said, "(http\\S+/login/\\w+)"));
        Reviewer reviewer = new Reviewer(link).open(link.getPath()).open("/reviews/1");
        assertThat(reviewer.shown()).hasSizeBetween(4, 8);
        assertThat(reviewer.page().select(".test"))
                .allSatisfy(test -> assertThat(test.select(".javadoc")).isNotEmpty());
        assertThat(reviewer.page().select(".line.taken")).isNotEmpty();
        reviewer.reviewByElimination();
        await().atMost(Duration.ofMinutes(10))
                .pollInterval(Duration.ofSeconds(1))
                .until(() -> reviewer.reload().page().select(".spinner").isEmpty());
        assertThat(reviewer.text()).contains("Ready to merge").doesNotContain("Left out");
        assertThat(reviewer.press("Merge pull request").text()).contains("Merged into main");

        String url = "http://admin:" + find(said, "Password: (\\w+)") + "@" + link.getAuthority() + "/git/shipping.git";
        Clone merged = new Clone("shipping", Files.createDirectory(folder.resolve("merged")), url);
        merged.git("clone", url, ".");
        assertThat(merged.git("log", "-p"))
                .contains("rates.deliveryDays(", "assertThrows(")
                .doesNotContain("Disabled");
        String build =
                Programs.run(merged.folder(), List.of(MAVEN.resolve("bin/mvn").toString(), "--batch-mode", "test"));
        assertThat(Integer.parseInt(find(build, "Tests run: (\\d+), Failures: 0, Errors: 0, Skipped: 0")))
                .isGreaterThanOrEqualTo(8);
    }

    /** Returns what the demo prints until it is ready. */
    private String startDemo() throws IOException {
        Path bin = Files.createDirectory(folder.resolve("bin"));
        for (String tool : List.of("uname", "dirname", "ls", "tr", "bwrap", "setsid")) {
            Optional<Path> found = Programs.find(tool);
            if (found.isPresent()) {
                Files.setPosixFilePermissions(
                        Files.writeString(bin.resolve(tool), "#!/bin/sh\nexec '" + found.get() + "' \"$@\"\n"),
                        PosixFilePermissions.fromString("rwx------"));
            }
        }
        String java = System.getProperty("java.home");
        ProcessBuilder builder = new ProcessBuilder(
                        java + "/bin/java",
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-jar",
                        "../bot-service/target/offshoot-service.jar",
                        "demo",
                        "--port",
                        "0",
                        "--data",
                        folder.resolve("data").toString())
                .redirectErrorStream(true);
        builder.environment().remove("OFFSHOOT_DATABASE_URL");
        builder.environment()
                .putAll(Map.of(
                        "PATH",
                        bin.toString(),
                        "JAVA_HOME",
                        java,
                        "OFFSHOOT_MAVEN_HOME",
                        MAVEN.toString(),
                        "OFFSHOOT_PACKAGE_REPOSITORIES",
                        Node.nearbyPackages(),
                        "OFFSHOOT_ENGINE_JAR",
                        "../engine/cli/target/offshoot-cli.jar"));
        demo = builder.start();
        return demo.inputReader()
                .lines()
                .takeWhile(line -> !line.contains("Ctrl-C"))
                .collect(Collectors.joining("\n"));
    }

    private static String find(String text, String pattern) {
        Matcher matcher = Pattern.compile(pattern).matcher(text);
        assertThat(matcher.find()).as("%s in:%n%s", pattern, text).isTrue();
        return matcher.group(1);
    }
}
