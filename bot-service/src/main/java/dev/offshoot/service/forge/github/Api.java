package dev.offshoot.service.forge.github;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.offshoot.service.forge.ForgeUnavailableException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.kohsuke.github.GitHub;
import org.kohsuke.github.GitHubAbuseLimitHandler;
import org.kohsuke.github.GitHubBuilder;
import org.kohsuke.github.GitHubRateLimitHandler;
import org.kohsuke.github.HttpException;
import org.kohsuke.github.authorization.AuthorizationProvider;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** GitHub's API under one identity: github-api's client, and plain JSON for the calls that it lacks. */
final class Api {

    static final JsonMapper JSON = new JsonMapper();

    private static final Pattern NEXT = Pattern.compile("<([^>]+)>;\\s*rel=\"next\"");
    private static final int MOST_REDIRECTS = 3;

    private final Connector connector;
    private final AuthorizationProvider identity;

    Api(Connector connector, AuthorizationProvider identity) {
        this.connector = connector;
        this.identity = identity;
    }

    static Api anonymous(Connector connector) {
        return new Api(connector, AuthorizationProvider.ANONYMOUS);
    }

    static Api withToken(Connector connector, String token) {
        return new Api(connector, () -> "Bearer " + token);
    }

    /** Use it inside {@link Failures#unwrapped}. */
    GitHub client() throws IOException {
        return new GitHubBuilder()
                .withEndpoint(connector.server().api())
                .withConnector(connector)
                .withAuthorizationProvider(identity)
                .withRateLimitHandler(GitHubRateLimitHandler.FAIL)
                .withAbuseLimitHandler(GitHubAbuseLimitHandler.FAIL)
                .build();
    }

    JsonNode get(String path) throws IOException {
        return send("GET", path, Map.of());
    }

    /** A refusal is thrown as github-api throws it. */
    JsonNode send(String method, String path, Map<String, ?> fields) throws IOException {
        return parse(request(method, connector.server().api() + path, fields).body());
    }

    /** A list's items from page to page, up to the first that is not wanted. */
    List<JsonNode> list(String path, Predicate<JsonNode> wanted) throws IOException {
        List<JsonNode> items = new ArrayList<>();
        String address = connector.server().api() + path + "?per_page=100";
        while (true) {
            HttpResponse<String> page = request("GET", address, Map.of());
            for (JsonNode item : parse(page.body())) {
                if (!wanted.test(item)) {
                    return items;
                }
                items.add(item);
            }
            Matcher next = NEXT.matcher(String.join(",", page.headers().allValues("link")));
            if (!next.find()) {
                return items;
            }
            address = next.group(1);
        }
    }

    /** Runs a GraphQL mutation on a pull request. Returns GitHub's objection, which comes with the status 200. */
    Optional<String> mutate(String mutation, String pullNode) throws IOException {
        String query = "mutation($id:ID!){" + mutation + "(input:{pullRequestId:$id}){clientMutationId}}";
        HttpResponse<String> reply = request(
                "POST", connector.server().graphql(), Map.of("query", query, "variables", Map.of("id", pullNode)));
        JsonNode error = parse(reply.body()).path("errors").path(0);
        String message = error.path("message").asString("");
        if (error.path("type").asString("").startsWith("RATE_LIMIT")) {
            throw connector.limited(reply.headers());
        }
        if (message.startsWith("Something went wrong")) {
            throw new ForgeUnavailableException("GitHub failed: " + message, Duration.ZERO, null);
        }
        return error.isMissingNode() ? Optional.empty() : Optional.of(message);
    }

    private HttpResponse<String> request(String method, String address, Map<String, ?> fields) throws IOException {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(address))
                .header("Accept", "application/vnd.github+json")
                .header("X-GitHub-Api-Version", "2022-11-28")
                .header("Authorization", identity.getEncodedAuthorization());
        if (fields.isEmpty()) {
            request.method(method, BodyPublishers.noBody());
        } else {
            request.header("Content-Type", "application/json")
                    .method(method, BodyPublishers.ofString(JSON.writeValueAsString(fields)));
        }
        HttpResponse<String> reply = connector.exchange(request);
        // A renamed repository answers from its new address.
        for (int i = 0; i < MOST_REDIRECTS && reply.statusCode() / 100 == 3; i++) {
            URI moved =
                    reply.uri().resolve(reply.headers().firstValue("location").orElse(address));
            reply = connector.exchange(request.uri(moved));
        }
        if (reply.statusCode() == 404) {
            throw new FileNotFoundException(address);
        }
        if (reply.statusCode() >= 300) {
            throw new HttpException(reply.body(), reply.statusCode(), "", address);
        }
        return reply;
    }

    static JsonNode parse(String json) throws IOException {
        try {
            return JSON.readTree(json);
        } catch (JacksonException e) {
            throw new IOException("What GitHub sent is not JSON", e);
        }
    }

    /** As one segment of a path, or one value of a query or form. */
    static String escape(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }
}
