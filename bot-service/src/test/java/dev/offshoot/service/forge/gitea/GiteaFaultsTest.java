package dev.offshoot.service.forge.gitea;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIOException;

import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import dev.offshoot.service.config.ServiceOptions;
import dev.offshoot.service.config.StartupException;
import dev.offshoot.service.forge.ForgeUnavailableException;
import dev.offshoot.service.forge.Turns;
import dev.offshoot.service.forge.Webhooks;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Bad settings, bad deliveries, and answers that the real server cannot be made to give. */
class GiteaFaultsTest {
    private final Map<String, String> environment = new HashMap<>(Map.of(
            "OFFSHOOT_GITEA_URL", "https://gitea.example.org/",
            "OFFSHOOT_GITEA_TOKEN", "token",
            "OFFSHOOT_GITEA_WEBHOOK_SECRET", "Jefe",
            "OFFSHOOT_GITEA_CLIENT_ID", "id",
            "OFFSHOOT_GITEA_CLIENT_SECRET", "secret"));

    static GiteaSettings settings(Map<String, String> environment) {
        return new GiteaSettings(new ServiceOptions(
                InetAddress.getLoopbackAddress(), 0, Path.of("unused"), null, List.of(), environment));
    }

    @ParameterizedTest
    @CsvSource({
        "GITEA_URL,''",
        "GITEA_TOKEN,''",
        "GITEA_WEBHOOK_SECRET,' '",
        "GITEA_CLIENT_ID,''",
        "GITEA_CLIENT_SECRET,''",
        "GITEA_URL,gitea.example.org",
        "GITEA_URL,https://a b",
        "GITEA_TOKEN,two words",
        "FORGE_TIMEOUT_SECONDS,0"
    })
    void aMissingOrBadVariableIsNamed(String name, String value) {
        environment.put("OFFSHOOT_" + name, value);
        assertThatExceptionOfType(StartupException.class)
                .isThrownBy(() -> settings(environment))
                .withMessageStartingWith("OFFSHOOT_" + name + " ");
    }

    @Test
    void aDeliveryCountsOnlyWithTheSignatureOfItsBody() {
        // The second test case in RFC 4231.
        byte[] body = "what do ya want for nothing?".getBytes(UTF_8);
        Map<String, String> headers = new HashMap<>(Map.of("X-Gitea-Delivery", "1", "X-Gitea-Event", "push"));
        Webhooks webhooks = new GiteaWebhooks(settings(environment));
        assertThat(webhooks.verify(headers::get, body)).isEmpty();

        headers.put("X-Gitea-Signature", "5bdcc146bf60754e6a042426089575c75a003f089d2739839dec58b964ec3843");
        Webhooks.Delivery delivery = webhooks.verify(headers::get, body).orElseThrow();
        assertThatIOException().isThrownBy(() -> webhooks.read(delivery)).withMessageContaining("not JSON");
        assertThat(webhooks.verify(headers::get, "{}".getBytes(UTF_8))).isEmpty();
        assertThat(new GiteaWebhooks(settings(Map.of())).verify(headers::get, body))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {429, 502})
    void aLimitOrAFailureIsForLater(int status) {
        assertThatExceptionOfType(ForgeUnavailableException.class)
                .isThrownBy(() -> ask(exchange -> {
                    exchange.getResponseHeaders().add("Retry-After", "90");
                    exchange.sendResponseHeaders(status, -1);
                }))
                .extracting(ForgeUnavailableException::pause)
                .isEqualTo(Duration.ofSeconds(90));
    }

    @Test
    void aDroppedConnectionOrABodyThatNeverComesIsForLater() {
        assertThatExceptionOfType(ForgeUnavailableException.class).isThrownBy(() -> ask(exchange -> exchange.close()));
        environment.put("OFFSHOOT_FORGE_TIMEOUT_SECONDS", "1");
        assertThatExceptionOfType(ForgeUnavailableException.class)
                .isThrownBy(() -> ask(exchange -> exchange.sendResponseHeaders(200, 10)))
                .withMessageContaining("Timeout");
    }

    @ParameterizedTest
    @CsvSource({"401,OFFSHOOT_GITEA_TOKEN,true", "302,OFFSHOOT_GITEA_URL,false"})
    void aRefusalSaysWhatToCheckAndWorkWaitsForAGoodToken(int status, String variable, boolean waits) {
        assertThatIOException()
                .isThrownBy(() -> ask(exchange -> exchange.sendResponseHeaders(status, -1)))
                .matches(refusal -> (refusal instanceof ForgeUnavailableException) == waits)
                .withMessageContaining(variable);
    }

    private void ask(HttpHandler answer) throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/api/v1/user", answer);
        server.start();
        try {
            environment.put(
                    "OFFSHOOT_GITEA_URL",
                    "http://127.0.0.1:" + server.getAddress().getPort());
            GiteaSettings settings = settings(environment);
            new GiteaForge(settings, new GiteaApi(settings), new Turns()).bot();
        } finally {
            server.stop(0);
        }
    }
}
