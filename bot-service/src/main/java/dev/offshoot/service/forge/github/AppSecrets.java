package dev.offshoot.service.forge.github;

import dev.offshoot.service.config.StartupException;
import java.security.PrivateKey;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.springframework.boot.ssl.pem.PemContent;

/** What GitHub issues for an App. The client's id and secret are empty if people cannot log in through it. */
record AppSecrets(String id, String privateKey, String webhookSecret, String clientId, String clientSecret) {

    private static final String PREFIX = "OFFSHOOT_GITHUB_";
    private static final List<String> NEEDED = List.of("APP_ID", "PRIVATE_KEY", "WEBHOOK_SECRET");
    private static final List<String> FOR_LOGIN = List.of("CLIENT_ID", "CLIENT_SECRET");

    /** Empty if the environment names no App. */
    static Optional<AppSecrets> from(Map<String, String> environment) {
        UnaryOperator<String> value =
                name -> environment.getOrDefault(PREFIX + name, "").strip();
        Predicate<String> given = name -> !value.apply(name).isEmpty();
        boolean login = FOR_LOGIN.stream().anyMatch(given);
        if (!login && NEEDED.stream().noneMatch(given)) {
            return Optional.empty();
        }
        List<String> missing = Stream.concat(NEEDED.stream(), login ? FOR_LOGIN.stream() : Stream.empty())
                .filter(given.negate())
                .map(PREFIX::concat)
                .toList();
        if (!missing.isEmpty()) {
            throw new StartupException(
                    "The GitHub App is only half set up. Set " + String.join(" and ", missing) + ".");
        }
        if (!value.apply("APP_ID").matches("[0-9]{1,18}")) {
            throw new StartupException(PREFIX + "APP_ID must be the number that the App's settings show as App ID.");
        }
        AppSecrets secrets = new AppSecrets(
                value.apply("APP_ID"),
                // Many places that hold variables cannot hold a line break.
                value.apply("PRIVATE_KEY").replace("\\n", "\n"),
                value.apply("WEBHOOK_SECRET"),
                value.apply("CLIENT_ID"),
                value.apply("CLIENT_SECRET"));
        if (secrets.signingKey().isEmpty()) {
            throw new StartupException(PREFIX + "PRIVATE_KEY must hold the whole text of the App's .pem file.");
        }
        return Optional.of(secrets);
    }

    /** Empty unless the text is an RSA key in PKCS#1, which is what GitHub hands out, or in PKCS#8. */
    Optional<PrivateKey> signingKey() {
        try {
            return Optional.ofNullable(PemContent.of(privateKey))
                    .map(PemContent::getPrivateKey)
                    .filter(key -> key.getAlgorithm().equals("RSA"));
        } catch (IllegalStateException | IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    @Override
    public String toString() {
        return "GitHub App " + id;
    }
}
