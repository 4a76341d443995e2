package dev.offshoot.service.forge.github;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.offshoot.service.forge.ForgeEvent;
import dev.offshoot.service.forge.Hmac;
import dev.offshoot.service.forge.Webhooks;
import java.io.IOException;
import java.net.URLDecoder;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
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
        if (!new Hmac("sha256=").fits(signature, app.get().secrets().webhookSecret(), body)) {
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
