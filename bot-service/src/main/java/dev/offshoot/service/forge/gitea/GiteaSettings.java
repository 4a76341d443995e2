package dev.offshoot.service.forge.gitea;

import dev.offshoot.service.config.ServiceOptions;
import dev.offshoot.service.config.StartupException;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** What the environment says of Gitea. A value that is not set is empty. */
@Component
final class GiteaSettings {
    private static final String PREFIX = "OFFSHOOT_GITEA_";
    private static final List<String> NEEDED = List.of("URL", "TOKEN", "WEBHOOK_SECRET");
    private static final List<String> FOR_LOGIN = List.of("CLIENT_ID", "CLIENT_SECRET");

    private final Map<String, String> environment;
    private final Duration timeout;

    GiteaSettings(ServiceOptions options) {
        environment = options.environment();
        if (Stream.concat(NEEDED.stream(), FOR_LOGIN.stream()).anyMatch(this::has)) {
            NEEDED.forEach(this::require);
            requireWebAddress();
            if (!token().matches("\\p{Graph}+")) {
                throw new StartupException(PREFIX + "TOKEN is not a token. Copy it again from Gitea.");
            }
        }
        if (FOR_LOGIN.stream().anyMatch(this::has)) {
            FOR_LOGIN.forEach(this::require);
        }
        timeout = options.forgeTimeout();
    }

    private void require(String name) {
        if (!has(name)) {
            throw new StartupException(
                    PREFIX + name + " is missing. Set it, or unset the other " + PREFIX + " variables.");
        }
    }

    private void requireWebAddress() {
        String advice = PREFIX + "URL must be Gitea's address and no more, such as https://gitea.example.org.";
        try {
            URI address = new URI(url());
            if (!url().matches("https?://[^@?#]+") || address.getHost() == null) {
                throw new StartupException(advice);
            }
        } catch (URISyntaxException e) {
            throw new StartupException(advice, e);
        }
    }

    private boolean has(String name) {
        return !value(name).isEmpty();
    }

    private String value(String name) {
        return environment.getOrDefault(PREFIX + name, "").strip();
    }

    boolean isSetUp() {
        return has("URL");
    }

    /** With no slash at its end. */
    String url() {
        return value("URL").replaceFirst("/+$", "");
    }

    String token() {
        return value("TOKEN");
    }

    String webhookSecret() {
        return value("WEBHOOK_SECRET");
    }

    String clientId() {
        return value("CLIENT_ID");
    }

    String clientSecret() {
        return value("CLIENT_SECRET");
    }

    Duration timeout() {
        return timeout;
    }
}
