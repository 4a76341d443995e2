package dev.offshoot.service.forge.github;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import dev.offshoot.service.forge.ForgeUnavailableException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.kohsuke.github.GitHub;
import org.kohsuke.github.HttpException;

class ConnectorTest {

    private static final Clock CLOCK = Clock.fixed(Instant.ofEpochSecond(1000), ZoneOffset.UTC);

    private final AtomicInteger requests = new AtomicInteger();
    private HttpServer server;
    private GitHub client;

    @BeforeEach
    void start() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/api/v3", exchange -> {
            requests.incrementAndGet();
            exchange.close();
        });
        server.start();
        Server address = Server.at("http://127.0.0.1:" + server.getAddress().getPort());
        client = Api.anonymous(new Connector(address, Duration.ofSeconds(30), CLOCK))
                .client();
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    @Test
    void aPostWhoseReplyIsLostIsNotSentAgain() {
        assertThat(pause()).isZero();
        assertThat(requests).hasValue(1);
    }

    @Test
    void retryAfterComesBeforeTheReset() {
        answer(429, "{}", Map.of("retry-after", "17", "x-ratelimit-remaining", "0", "x-ratelimit-reset", "1900"));
        assertThat(pause()).hasSeconds(17);
        answer(403, "{}", Map.of("x-ratelimit-remaining", "0", "x-ratelimit-reset", "1900"));
        assertThat(pause()).hasSeconds(900);
    }

    @Test
    void aLimitThatNamesNoTimeBacksOffFromAMinute() {
        answer(
                403,
                "{\"message\":\"A secondary rate limit\"}",
                Map.of("x-ratelimit-remaining", "9", "x-ratelimit-reset", "1900"));
        assertThat(List.of(pause(), pause(), pause()))
                .extracting(Duration::toMinutes)
                .containsExactly(1L, 2L, 4L);
    }

    @Test
    void aMissingPermissionWillNotPass() {
        answer(403, "{\"message\":\"Not accessible\",\"errors\":[{\"message\":\"Ask the owner\"}]}", Map.of());
        assertThatThrownBy(this::post)
                .isInstanceOfSatisfying(
                        HttpException.class,
                        e -> assertThat(Failures.reason(e)).isEqualTo("Not accessible: Ask the owner"));
    }

    private void answer(int status, String body, Map<String, String> headers) {
        server.removeContext("/api/v3");
        server.createContext("/api/v3", exchange -> {
            headers.forEach(exchange.getResponseHeaders()::set);
            exchange.sendResponseHeaders(status, 0);
            exchange.getResponseBody().write(body.getBytes(UTF_8));
            exchange.close();
        });
    }

    private Duration pause() {
        return assertThatExceptionOfType(ForgeUnavailableException.class)
                .isThrownBy(this::post)
                .actual()
                .pause();
    }

    private void post() throws IOException {
        Failures.unwrapped(() -> client.createAppFromManifest("code"));
    }
}
