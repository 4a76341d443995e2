package dev.offshoot.service.forge.gitea;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.offshoot.service.forge.ForgeUnavailableException;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Calls Gitea, once and within the time-out. It follows no redirect, so a token goes to no other address. */
@Component
final class GiteaApi {
    static final String ROOT = "/api/v1";

    private final GiteaSettings settings;
    private @Nullable HttpClient client;

    GiteaApi(GiteaSettings settings) {
        this.settings = settings;
    }

    /** An answer that asking again would not change. */
    record Reply(String request, HttpResponse<byte[]> response) {
        int status() {
            return response.statusCode();
        }

        boolean isOk() {
            return status() / 100 == 2;
        }

        Reply requireOk() throws IOException {
            if (!isOk()) {
                String advice = switch (status()) {
                    case 301, 302, 303, 307, 308 -> " Check OFFSHOOT_GITEA_URL.";
                    case 403, 404 -> " Check the token's scopes, and that the bot administers the repository.";
                    default -> "";
                };
                throw new IOException(
                        "Gitea answered " + status() + " to " + request + ": " + message() + "." + advice);
            }
            return this;
        }

        byte[] bytes() throws IOException {
            return requireOk().response.body();
        }

        JsonNode json() throws IOException {
            try {
                return JsonMapper.shared().readTree(bytes());
            } catch (JacksonException e) {
                throw new IOException("The answer to " + request + " is not JSON. Check OFFSHOOT_GITEA_URL.", e);
            }
        }

        /** Why it was refused. */
        String message() {
            try {
                JsonNode error = JsonMapper.shared().readTree(response.body());
                return error.path("message")
                        .asString(error.path("error_description").asString("no reason given"));
            } catch (JacksonException e) {
                return "no reason given";
            }
        }
    }

    /** For one segment of a path, or one value of a query. */
    static String encode(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }

    static String encodePath(String path) {
        return encode(path).replace("%2F", "/");
    }

    Reply get(String path) throws IOException {
        return call("GET", path, null);
    }

    /** Every page of a list. The path has a query already. */
    List<JsonNode> all(String path) throws IOException {
        List<JsonNode> all = new ArrayList<>();
        for (int page = 1; ; page++) {
            Reply reply = get(path + "&limit=50&page=" + page);
            JsonNode items = reply.json();
            items.forEach(all::add);
            if (items.isEmpty()
                    || reply.response().headers().allValues("Link").stream()
                            .noneMatch(link -> link.contains("rel=\"next\""))) {
                return all;
            }
        }
    }

    /** As the bot, with a path below the API's root. */
    Reply call(String method, String path, @Nullable Map<String, ?> body) throws IOException {
        Reply reply = send(method, ROOT + path, settings.token(), body);
        if (reply.status() == 401) {
            // The work waits until the operator has mended the token, so that no push is lost to it.
            throw new ForgeUnavailableException(
                    "Gitea does not accept the bot's token. Check OFFSHOOT_GITEA_TOKEN.", Duration.ZERO, null);
        }
        return reply;
    }

    /** As the token's owner or as nobody, with a path below Gitea's address. */
    Reply send(String method, String path, @Nullable String token, @Nullable Map<String, ?> body) throws IOException {
        if (!settings.isSetUp()) {
            throw new IOException("Gitea is not set up. Set OFFSHOOT_GITEA_URL and its companions.");
        }
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(settings.url() + path))
                .header("Content-Type", "application/json")
                .method(
                        method,
                        body == null
                                ? BodyPublishers.noBody()
                                : BodyPublishers.ofByteArray(JsonMapper.shared().writeValueAsBytes(body)));
        if (token != null) {
            request.header("Authorization", "Bearer " + token);
        }
        String name = method + " " + path;
        Reply reply = new Reply(name, exchange(name, request.build()));
        if (reply.status() == 408 || reply.status() == 429 || reply.status() >= 500) {
            Duration pause = reply.response()
                    .headers()
                    .firstValue("Retry-After")
                    .filter(seconds -> seconds.matches("[0-9]{1,6}"))
                    .map(seconds -> Duration.ofSeconds(Long.parseLong(seconds)))
                    .orElse(Duration.ZERO);
            throw new ForgeUnavailableException("Gitea answered " + reply.status() + " to " + name, pause, null);
        }
        return reply;
    }

    // A request's own time-out ends with the headers; this one covers the body too.
    private HttpResponse<byte[]> exchange(String name, HttpRequest request) throws ForgeUnavailableException {
        CompletableFuture<HttpResponse<byte[]>> pending = client().sendAsync(request, BodyHandlers.ofByteArray());
        try {
            return pending.get(settings.timeout().toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException | TimeoutException | InterruptedException e) {
            pending.cancel(true);
            if (e instanceof InterruptedException) {
                Thread.currentThread().interrupt();
            }
            throw new ForgeUnavailableException(
                    "Gitea did not answer " + name + " (" + Objects.requireNonNullElse(e.getCause(), e) + ")",
                    Duration.ZERO,
                    e);
        }
    }

    // Made late, since it loads the trust store and starts a thread, and most services have no Gitea.
    private synchronized HttpClient client() {
        if (client == null) {
            client = HttpClient.newBuilder()
                    .version(HttpClient.Version.HTTP_1_1)
                    .connectTimeout(settings.timeout())
                    .build();
        }
        return client;
    }
}
