package dev.offshoot.service.forge.github;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.offshoot.service.forge.ForgeEvent;
import dev.offshoot.service.forge.Webhooks;
import java.io.IOException;
import java.net.URLDecoder;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.time.Clock;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The App's webhook. */
@Component
class GitHubWebhooks implements Webhooks {

    private static final String FORM_FIELD = "payload=";

    private final Connection connection;
    private final Redelivery redelivery;

    GitHubWebhooks(Connection connection, Clock clock) {
        this.connection = connection;
        redelivery = new Redelivery(clock);
    }

    @Override
    public String forge() {
        return Server.FORGE;
    }

    @Override
    public Optional<Delivery> verify(UnaryOperator<@Nullable String> header, byte[] body) {
        Optional<App> app = connection.app();
        String signature = header.apply("X-Hub-Signature-256");
        String id = header.apply("X-GitHub-Delivery");
        String type = header.apply("X-GitHub-Event");
        if (app.isEmpty() || signature == null || id == null || type == null) {
            return Optional.empty();
        }
        String expected = "sha256=" + hmac(app.get().secrets().webhookSecret(), body);
        if (!MessageDigest.isEqual(expected.getBytes(UTF_8), signature.getBytes(UTF_8))) {
            return Optional.empty();
        }
        return json(new String(body, UTF_8)).map(json -> new Delivery(id, type, json));
    }

    /** The body tells a form from JSON, and unlike the content type it is signed. */
    private static Optional<String> json(String body) {
        try {
            return Optional.of(
                    body.startsWith(FORM_FIELD) ? URLDecoder.decode(body.substring(FORM_FIELD.length()), UTF_8) : body);
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    private static String hmac(String secret, byte[] body) {
        try {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(secret.getBytes(UTF_8), mac.getAlgorithm()));
            return HexFormat.of().formatHex(mac.doFinal(body));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every Java has HMAC with SHA-256", e);
        }
    }

    @Override
    public List<ForgeEvent> read(Delivery delivery) throws IOException {
        return new Payload(Api.parse(delivery.json())).events(delivery.type());
    }

    @Override
    public void redeliver(Predicate<String> arrived) throws IOException {
        Optional<App> app = connection.app();
        if (app.isPresent()) {
            redelivery.ask(app.get().api(), arrived);
        }
    }
}
