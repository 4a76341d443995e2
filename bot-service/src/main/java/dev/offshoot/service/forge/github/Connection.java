package dev.offshoot.service.forge.github;

import dev.offshoot.service.config.ServiceOptions;
import dev.offshoot.service.config.StartupException;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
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
        connector = new Connector(server, timeout(environment), clock);
        app = AppSecrets.from(environment)
                .or(() -> vault.load(server))
                .map(secrets -> new App(secrets, connector, clock))
                .orElse(null);
    }

    private static Duration timeout(Map<String, String> environment) {
        String seconds =
                environment.getOrDefault("OFFSHOOT_FORGE_TIMEOUT_SECONDS", "20").strip();
        if (!seconds.matches("[1-9][0-9]{0,3}")) {
            throw new StartupException("OFFSHOOT_FORGE_TIMEOUT_SECONDS must be a whole number from 1 to 9999.");
        }
        return Duration.ofSeconds(Integer.parseInt(seconds));
    }

    Server server() {
        return connector.server();
    }

    Connector connector() {
        return connector;
    }

    Optional<App> app() {
        return Optional.ofNullable(app);
    }

    App required() throws IOException {
        return app().orElseThrow(
                        () -> new IOException("GitHub is not set up. Open /setup/github as the administrator."));
    }

    /** Trades the code that ends the manifest flow for the new App's secrets, and keeps them. */
    synchronized void adopt(String code) throws IOException {
        if (app != null) {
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
