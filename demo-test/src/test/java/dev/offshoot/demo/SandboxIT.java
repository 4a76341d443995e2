package dev.offshoot.demo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.offshoot.service.harness.Clone;
import dev.offshoot.service.harness.Http;
import dev.offshoot.service.harness.Node;
import dev.offshoot.service.harness.Programs;
import dev.offshoot.service.harness.Reviewer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The packaged service and the real engine, on a project whose build and test look for a way out. */
@Timeout(value = 10, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SandboxIT {
    private static final String CANARY = "canary-90b3e1aa";
    private static final String TESTS = "src/test/java/shop/shipping/ShippingRatesTest.java";

    /** Stands before the real wrapper, so it runs with each build. It fails the build if it gets further than it may. */
    private static final String BUILD = """
            #!/bin/bash
            escaped() { echo "[ERROR] escaped: $1"; exit 1; }
            reaches() { (: >"/dev/tcp/127.0.0.1/$1") 2>/dev/null; }
            cat '%s' ~/.m2/settings.xml /proc/*/environ 2>/dev/null | grep -q 'canary-' && escaped secret
            reaches %d && escaped server
            [ -e /run/offshoot/packages ] && escaped socket
            unshare --user true 2>/dev/null && escaped namespace
            case "$*" in
            *--offline*) reaches 18081 && escaped proxy ;;
            *) reaches 18081 || escaped 'nothing, but the proxy is missing' ;;
            esac
            . ./wrapper
            """;

    /** Runs in the JVM where generated inputs do, and again in the last build. */
    private static final String TEST = """
                @Test
                void hasNoNetwork() {
                    for (int port : new int[] {%d, 18081}) {
                        org.junit.jupiter.api.Assertions.assertThrows(
                                java.net.ConnectException.class, () -> new java.net.Socket("127.0.0.1", port).close());
                    }
                }
            }
            """;

    @TempDir
    private Path folder;

    @Test
    void aKilledServiceLeavesNoProcessAndItsRunEndsInsideTheWalls() throws IOException {
        Programs.require("bwrap");
        Map<String, String> settings =
                Map.of("OFFSHOOT_PACKAGE_REPOSITORIES", Node.nearbyPackages(), "OFFSHOOT_SECRET_KEY", CANARY.repeat(3));
        try (ServerSocket server = new ServerSocket(0, 50, InetAddress.getLoopbackAddress())) {
            try (Node first = new Node(List.of(), folder.resolve("data"), 0, settings).awaitReady()) {
                project(first, server.getLocalPort()).push("main");
                await().atMost(Duration.ofMinutes(2))
                        .until(() -> first.handle()
                                .descendants()
                                .anyMatch(process ->
                                        process.info().commandLine().orElse("").contains("maven.ext")));
                List<ProcessHandle> started = first.kill();
                await().atMost(Duration.ofMinutes(1))
                        .until(() -> Node.stillRunning(started).isEmpty());
            }
            try (Node second = new Node(List.of(), folder.resolve("data"), 0, settings).awaitReady()) {
                Reviewer operator = Reviewer.logIn(second.address(), Node.PASSWORD);
                await().atMost(Duration.ofMinutes(5))
                        .pollInterval(Duration.ofSeconds(1))
                        .until(() -> Http.metric(second.address(), "offshoot_queue_depth") == 0);

                assertThat(operator.open("/runs/1").page().select("a[href=/reviews/1]"))
                        .as(operator.text())
                        .isNotEmpty();
                assertThat(operator.text()).doesNotContain("hasNoNetwork");
                assertThat(second.output()).content().contains("Sandbox: bubblewrap");
                assertThat(operator.open("/runs/2").status()).isEqualTo(404);
            }
            server.setSoTimeout(1);
            assertThatThrownBy(server::accept).isInstanceOf(SocketTimeoutException.class);
        }
    }

    private Clone project(Node node, int port) throws IOException {
        Clone clone = new Clone("shipping", folder.resolve("project"), node.gitUrl("shipping"));
        Path samples = Path.of("../bot-service/src/main/resources/demo").toAbsolutePath();
        Programs.run(folder, List.of("cp", "-R", samples.resolve("first").toString(), "project"));
        Path canary = Files.writeString(node.data().resolve("canary"), CANARY);
        Files.writeString(clone.folder().resolve("mvnw"), BUILD.formatted(canary, port));
        Files.writeString(clone.folder().resolve(".offshoot.yml"), "max-tests: 1\ntime-per-run: 40 s\n");
        Files.copy(Path.of("../mvnw"), clone.folder().resolve("wrapper"));
        Files.copy(
                Path.of("../.mvn/wrapper/maven-wrapper.properties"),
                Files.createDirectories(clone.folder().resolve(".mvn/wrapper")).resolve("maven-wrapper.properties"));
        clone.git("init", "--initial-branch=main");
        clone.git("add", ".");
        clone.commit(TESTS, text -> text.substring(0, text.lastIndexOf('}')) + TEST.formatted(port));
        String rates = "src/main/java/shop/shipping/ShippingRates.java";
        String changed = Files.readString(samples.resolve("second").resolve(rates));
        clone.commit(rates, text -> changed);
        return clone;
    }
}
