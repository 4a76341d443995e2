package dev.offshoot.service.forge.github;

import dev.offshoot.service.forge.ForgeLogin;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Logging in through the App's own OAuth client. */
@Component
class GitHubLogin implements ForgeLogin {

    private final Connection connection;

    GitHubLogin(Connection connection) {
        this.connection = connection;
    }

    @Override
    public String forge() {
        return Server.FORGE;
    }

    @Override
    public Optional<URI> start(String callback, String state, String challenge) {
        return connection
                .app()
                .map(app -> app.secrets().clientId())
                .filter(client -> !client.isEmpty())
                .map(client -> form(Map.of(
                        "client_id", client,
                        "redirect_uri", callback,
                        "state", state,
                        "code_challenge", challenge,
                        "code_challenge_method", "S256")))
                .map(query -> URI.create(connection.server().web() + "/login/oauth/authorize?" + query));
    }

    @Override
    public String finish(String callback, String code, String verifier) throws IOException {
        AppSecrets secrets = connection.required().secrets();
        String fields = form(Map.of(
                "client_id", secrets.clientId(),
                "client_secret", secrets.clientSecret(),
                "code", code,
                "redirect_uri", callback,
                "code_verifier", verifier));
        HttpRequest.Builder request = HttpRequest.newBuilder(
                        URI.create(connection.server().web() + "/login/oauth/access_token"))
                .header("Accept", "application/json")
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(BodyPublishers.ofString(fields));
        JsonNode reply = Api.parse(connection.connector().exchange(request).body());
        String token = reply.path("access_token").asString("");
        if (token.isEmpty()) {
            // It comes with the status 200.
            throw new IOException(
                    "GitHub refused the login: " + reply.path("error").asString("no token"));
        }
        return Failures.unwrapped(() -> Api.withToken(connection.connector(), token)
                .client()
                .getMyself()
                .getLogin());
    }

    private static String form(Map<String, String> fields) {
        return fields.entrySet().stream()
                .map(field -> field.getKey() + "=" + Api.escape(field.getValue()))
                .sorted()
                .collect(Collectors.joining("&"));
    }
}
