package dev.offshoot.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.offshoot.service.engine.EngineProcesses;
import dev.offshoot.service.harness.Clone;
import dev.offshoot.service.harness.Programs;
import dev.offshoot.service.harness.TestService;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** The walls around the engine. In its place runs a script from the repository, which has all that the engine would. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class SandboxTest {
    private static final String CANARY = "canary-5f1d0c77";

    private TestService service;

    @BeforeAll
    void start() throws IOException {
        Programs.require("bwrap");
        Map<String, String> settings = Map.of(
                "PATH", System.getenv("PATH"),
                "OFFSHOOT_SANDBOX", "true",
                "OFFSHOOT_TRUST_ALL", "false",
                "OFFSHOOT_SECRET_KEY", CANARY.repeat(3),
                "OFFSHOOT_PACKAGE_REPOSITORIES", "http://user:" + CANARY + "@127.0.0.1:1/maven",
                "OFFSHOOT_JOB_MEMORY_MB", "300",
                "OFFSHOOT_JOB_DISK_MB", "20",
                "OFFSHOOT_JOB_PROCESSES", "60");
        service = new TestService(
                null, 0, settings, List.of("/bin/sh", "-c", "out=$4; . \"$2/build.sh\"; exit 9", "engine"));
        service.component(EngineProcesses.class).whyNoSandbox().ifPresent(Programs::missing);
    }

    @AfterAll
    void stop() throws IOException {
        if (service != null) {
            service.close();
        }
    }

    @Test
    void aBuildSeesNoSecretNoOtherFileAndNoProcessAndHasNoCapability(@TempDir Path elsewhere) throws IOException {
        Path outside = Files.writeString(elsewhere.resolve("key"), CANARY);
        Path inData = Files.writeString(service.data().resolve("canary"), CANARY);

        String log = build(service.sample(), """
                cat '%s' '%s' "$HOME/.m2/settings.xml" /proc/*/environ; env
                ls '%s' || echo no data folder
                grep -E 'Cap(Eff|Bnd)|NoNewPrivs' /proc/self/status
                grep -l java /proc/[0-9]*/comm || echo no other process
                touch /usr/x /etc/x /run/offshoot/x /run/offshoot/inputs/x 2>&1 | grep -c Read-only
                cat "$2/pom.xml"
                """.formatted(outside, inData, service.data()));

        assertThat(log)
                .doesNotContain(CANARY, "secret")
                .contains("no data folder", "no other process", "\n4\n", "<artifactId>shipping")
                .contains("CapEff:\t0000000000000000", "CapBnd:\t0000000000000000", "NoNewPrivs:\t1");
    }

    @Test
    void aBuildCannotReachAServerOnThisMachine() throws IOException {
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            String call = "bash -c 'echo hello > /dev/tcp/127.0.0.1/%d' && echo reached || echo cut off"
                    .formatted(server.getLocalPort());

            assertThat(build(service.sample(), call)).contains("cut off").doesNotContain("reached");
            assertThat(Programs.run(service.data(), List.of("sh", "-c", call))).isEqualTo("reached");
        }
    }

    @Test
    void whatABuildLeavesInTheCacheOnlyItsOwnRepositoryFinds() throws IOException {
        Clone first = service.sample();
        build(first, "echo poison > ~/.m2/repository/a.jar; echo poison > ~/.mavenrc; echo poison > /tmp/note");
        String look = "grep -s poison ~/.m2/repository/a.jar ~/.mavenrc /tmp/note";

        assertThat(build(service.sample(), look)).doesNotContain("poison");
        assertThat(build(first, look)).containsOnlyOnce("poison").contains("a.jar");
    }

    @Test
    void noLinkThatABuildLeavesIsFollowed(@TempDir Path elsewhere) throws IOException {
        Path outside = Files.writeString(elsewhere.resolve("build.log"), CANARY);
        Clone clone = service.sample();

        String log = build(clone, """
                ln -s '%s' "$out/logs"; ln -s '%s' "$out/report.json"; ln -s '%1$s' "$2/link"
                mkdir -p "$2/shut/in"; chmod 0 "$2/shut"
                exit 0
                """.formatted(elsewhere, outside));

        assertThat(log).doesNotContain(CANARY);
        assertThat(outcomeOf(clone)).contains("refused: there is none");
        assertThat(outside).hasContent(CANARY);
        assertThat(service.data().resolve("work")).isEmptyDirectory();
    }

    @Test
    void ofManyLongLogsTheEndsOfTheLastAreKeptAndAHugeReportIsRefused() throws IOException {
        Clone clone = service.sample();

        String log = build(clone, """
                mkdir "$out/logs"
                for i in $(seq 12); do echo "check $i ended" > "$out/logs/check-$i.log"; touch -d @$i "$out/logs/check-$i.log"; done
                (echo the start; seq 100000; echo the finish) > "$out/logs/format.log"
                head -c 17000000 /dev/zero > "$out/report.json"
                exit 0
                """);

        assertThat(log)
                .containsSubsequence("check 6 ended", "check 12 ended", "format.log, less its first", "the finish")
                .doesNotContain("check 5 ended", "the start");
        assertThat(outcomeOf(clone)).contains("larger than 16 MB");
    }

    @Test
    void aCacheThatOutgrowsHalfOfTheDiskLimitIsCleared() throws IOException {
        Clone clone = service.sample();
        assertThat(build(clone, "head -c 11000000 /dev/zero > ~/.m2/repository/large.jar; ls ~/.m2/repository"))
                .contains("large.jar");

        assertThat(build(clone, "ls ~/.m2/repository; echo looked"))
                .contains("looked")
                .doesNotContain("large.jar");
    }

    @Test
    void memoryIsLimitedForAllProcessesTogether() throws IOException {
        Clone clone = service.sample();
        build(clone, "for i in 1 2 3 4; do dd if=/dev/zero bs=100M count=1 | sleep 100 & done; wait");

        assertThat(outcomeOf(clone)).contains("limit of 300 MB of memory", "OFFSHOOT_JOB_MEMORY_MB");
    }

    @Test
    void diskIsLimitedForAllFilesTogether() throws IOException {
        Clone clone = service.sample();
        build(clone, "for f in /tmp/a ~/b ~/.m2/repository/c; do head -c 8000000 /dev/zero > $f; done; sleep 100");

        assertThat(outcomeOf(clone)).contains("limit of 20 MB of disk");
    }

    @Test
    void processesAreLimitedAndNoneOutlivesItsJob() throws IOException {
        String log = build(service.sample(), "(for i in $(seq 100); do setsid sleep 98765 & done; echo all started)");

        assertThat(log).containsIgnoringCase("fork").doesNotContain("all started");
        await().until(() -> ProcessHandle.allProcesses()
                .noneMatch(process -> process.info().commandLine().orElse("").endsWith("sleep 98765")));
    }

    private String build(Clone clone, String script) throws IOException {
        Files.writeString(clone.folder().resolve("build.sh"), script + "\n");
        clone.git("add", "build.sh");
        clone.commitCode();
        clone.push("main");
        service.settle();
        return service.reviewer()
                .open("/logs/run-" + service.runs(clone).get(0).id())
                .body();
    }

    private String outcomeOf(Clone clone) {
        return service.runs(clone).get(0).message();
    }
}
