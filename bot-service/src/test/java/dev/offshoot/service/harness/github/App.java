package dev.offshoot.service.harness.github;

import java.security.KeyPair;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The GitHub App as it is registered, and the tokens given out for it. */
final class App {
    static final long ID = 4711;
    static final String SLUG = "offshoot-tests";
    static final String BOT = SLUG + "[bot]";
    static final String CLIENT_ID = "Iv1.standin";
    static final KeyPair KEY = Crypto.newKey();

    /** The repositories are ids; empty for all of the installation's. */
    record Token(long installation, Set<Long> repositories, Map<String, String> permissions) {}

    final String clientSecret = UUID.randomUUID().toString();
    final String webhookSecret = UUID.randomUUID().toString();
    final List<Token> issued = new ArrayList<>();
    private final Map<String, Token> tokens = new HashMap<>();
    private final Map<String, Instant> expiries = new HashMap<>();

    /** In the form of a manifest. */
    JsonNode settings = Json.of();

    boolean hears(String event) {
        return settings.has("hook_attributes") && (event.startsWith("installation") || lists("default_events", event));
    }

    boolean lists(String setting, String value) {
        return settings.path(setting)
                .valueStream()
                .anyMatch(item -> item.asString().equals(value));
    }

    void checkJwt(Call call) {
        String[] parts = call.credential().split("\\.", -1);
        Base64.Decoder base64 = Base64.getUrlDecoder();
        if (!call.header("Authorization").startsWith("Bearer ")
                || !call.credential().matches("ey[\\w-]+\\.[\\w-]+\\.[\\w-]+")
                || !Json.MAPPER
                        .readTree(base64.decode(parts[0]))
                        .path("alg")
                        .asString("")
                        .equals("RS256")
                || !Crypto.signed(KEY, parts[0] + "." + parts[1], base64.decode(parts[2]))) {
            throw new Refusal(401, "A JSON web token could not be decoded");
        }
        JsonNode claims = Json.MAPPER.readTree(base64.decode(parts[1]));
        long now = Instant.now().getEpochSecond();
        long expiry = claims.path("exp").asLong(0);
        if (!List.of(String.valueOf(ID), CLIENT_ID).contains(claims.path("iss").asString(""))
                || claims.path("iat").asLong(Long.MAX_VALUE) > now
                || expiry <= now
                || expiry > now + 600) {
            throw new Refusal(
                    401, "The claims 'iss', 'iat' and 'exp' must name the App and the next ten minutes at most");
        }
    }

    ObjectNode issue(long installation, Set<Long> repositories, JsonNode asked) {
        JsonNode granted = settings.path("default_permissions");
        Map<String, String> permissions = new HashMap<>(Map.of("metadata", "read"));
        (asked.isObject() ? asked : granted).forEachEntry((name, level) -> {
            if (!covers(granted.path(name).asString(""), level.asString())) {
                throw new Refusal(422, "The permissions requested are not granted to this installation.");
            }
            permissions.put(name, level.asString());
        });
        String secret = "ghs_" + ID + ("." + UUID.randomUUID()).repeat(14);
        Token token = new Token(installation, repositories, permissions);
        issued.add(token);
        tokens.put(secret, token);
        expiries.put(secret, Site.now().plus(Duration.ofHours(1)));
        return Json.of("token", secret, "expires_at", expiries.get(secret).toString(), "permissions", permissions);
    }

    void expireTokens() {
        expiries.replaceAll((secret, expiry) -> Instant.EPOCH);
    }

    Token token(String secret) {
        if (!expiries.getOrDefault(secret, Instant.EPOCH).isAfter(Instant.now())) {
            throw new Refusal(401, "Bad credentials");
        }
        return tokens.get(secret);
    }

    /** A permission reads as "contents:write". */
    void admit(String secret, Hosted repo, String permission) {
        Token token = token(secret);
        boolean reaches = repo.installation == token.installation()
                && (token.repositories().isEmpty() || token.repositories().contains(repo.id));
        String[] needed = permission.split(":", -1);
        if (!reaches && repo.isPrivate) {
            throw Refusal.notFound();
        }
        boolean publicReading = !repo.isPrivate && needed[1].equals("read");
        if (!publicReading && !(reaches && covers(token.permissions().getOrDefault(needed[0], ""), needed[1]))) {
            throw new Refusal(403, "Resource not accessible by integration");
        }
    }

    private static boolean covers(String held, String needed) {
        return held.equals("write") || held.equals(needed);
    }
}
