package dev.offshoot.service.forge.github;

import dev.offshoot.service.config.ServiceOptions;
import java.io.IOException;
import java.time.Clock;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.kohsuke.github.GHAppFromManifest;
import org.springframework.stereotype.Component;

/** Which GitHub the service talks to, and as which App: the environment's, else the one made on the set-up page. */
@Component
class Connection {

    private final Connector connector;
    private final Vault vault;
    private final Clock clock;
    private volatile @Nullable App app;

    Connection(ServiceOptions options, Vault vault, Clock clock) {
        this.vault = vault;
        this.clock = clock;
        Map<String, String> environment = options.environment();
        Server server =
                Server.at(environment.getOrDefault("OFFSHOOT_GITHUB_URL", "").strip());
        connector = new Connector(server, options.forgeTimeout(), clock);
        app = AppSecrets.from(environment)
                .or(() -> vault.load(server))
                .map(secrets -> new App(secrets, connector, clock))
                .orElse(null);
    }

    Server server() {
        return connector.server();
    }

    Connector connector() {
        return connector;
    }

    Optional<App> app() {
        if (app == null) {
            lookAgain();
        }
        return Optional.ofNullable(app);
    }

    /** Another node may have set it up. */
    private synchronized void lookAgain() {
        if (app == null) {
            app = vault.load(server())
                    .map(secrets -> new App(secrets, connector, clock))
                    .orElse(null);
        }
    }

    App required() throws IOException {
        return app().orElseThrow(
                        () -> new IOException("GitHub is not set up. Open /setup/github as the administrator."));
    }

    /** Trades the code that ends the manifest flow for the new App's secrets, and keeps them. */
    synchronized void adopt(String code) throws IOException {
        if (app().isPresent()) {
            throw new IOException("An App is connected already");
        }
        // The code works once, so learn first whether what it brings can be kept.
        vault.prepare();
        GHAppFromManifest made =
                Failures.unwrapped(() -> Api.anonymous(connector).client().createAppFromManifest(code));
        AppSecrets secrets = new AppSecrets(
                Long.toString(made.getId()),
                made.getPem(),
                Objects.requireNonNullElse(made.getWebhookSecret(), ""),
                made.getClientId(),
                made.getClientSecret());
        if (secrets.webhookSecret().isEmpty() || secrets.signingKey().isEmpty()) {
            throw new IOException("The new App lacks a webhook secret or a private key");
        }
        vault.save(server(), secrets);
        app = new App(secrets, connector, clock);
    }
}
