package dev.offshoot.service.forge.github;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.offshoot.service.forge.ForgeUnavailableException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Clock;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import org.kohsuke.github.connector.GitHubConnector;
import org.kohsuke.github.connector.GitHubConnectorRequest;
import org.kohsuke.github.connector.GitHubConnectorResponse;
import org.springframework.util.function.SingletonSupplier;

/**
 * Sends a request once, within a time limit. Left to itself github-api would wait for ever, send a POST again after a
 * socket error, and sleep through a rate limit. It does none of that on a {@link ForgeUnavailableException}.
 */
final class Connector implements GitHubConnector {

    private static final int MOST_DOUBLINGS = 6;

    private final SingletonSupplier<HttpClient> http = SingletonSupplier.of(
            () -> HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build());
    private final AtomicInteger unexplainedLimits = new AtomicInteger();
    private final Server server;
    private final Duration timeout;
    private final Clock clock;

    Connector(Server server, Duration timeout, Clock clock) {
        this.server = server;
        this.timeout = timeout;
        this.clock = clock;
    }

    Server server() {
        return server;
    }

    @Override
    public GitHubConnectorResponse send(GitHubConnectorRequest request) throws IOException {
        HttpRequest.Builder copy =
                HttpRequest.newBuilder(URI.create(request.url().toString()));
        request.allHeaders().forEach((name, values) -> {
            // Uncompressed, since a refusal's text tells a rate limit from a missing permission.
            if (!name.equalsIgnoreCase("Accept-Encoding")) {
                values.forEach(value -> copy.header(name, value));
            }
        });
        InputStream body = request.hasBody() ? request.body() : null;
        copy.method(
                request.method(),
                body == null ? BodyPublishers.noBody() : BodyPublishers.ofByteArray(body.readAllBytes()));
        HttpResponse<String> reply = exchange(copy);
        return new GitHubConnectorResponse.ByteArrayResponse(
                request, reply.statusCode(), reply.headers().map()) {
            @Override
            protected InputStream rawBodyStream() {
                return new ByteArrayInputStream(reply.body().getBytes(UTF_8));
            }
        };
    }

    /** Returns any reply but a server's error or a rate limit. */
    HttpResponse<String> exchange(HttpRequest.Builder builder) throws IOException {
        HttpRequest request =
                builder.timeout(timeout).setHeader("User-Agent", "Offshoot").build();
        if (!server.owns(request.uri())) {
            throw new IOException("GitHub pointed to " + request.uri().getHost() + ". Check OFFSHOOT_GITHUB_URL.");
        }
        HttpResponse<String> reply = await(request);
        if (isLimit(reply)) {
            throw limited(reply.headers());
        }
        if (reply.statusCode() >= 500 || reply.statusCode() == 408) {
            throw new ForgeUnavailableException(
                    "GitHub answered " + reply.statusCode(),
                    retryAfter(reply.headers()).orElse(Duration.ZERO),
                    null);
        }
        // A limit on writing lets reads through, so they say nothing of its end.
        if (!request.method().equals("GET")) {
            unexplainedLimits.set(0);
        }
        return reply;
    }

    /** The request's own time-out ends with the headers; this one covers the body too. */
    private HttpResponse<String> await(HttpRequest request) throws ForgeUnavailableException {
        CompletableFuture<HttpResponse<String>> reply = http.obtain().sendAsync(request, BodyHandlers.ofString(UTF_8));
        try {
            return reply.get(timeout.toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException | TimeoutException e) {
            throw new ForgeUnavailableException("GitHub did not answer at " + server.host(), Duration.ZERO, e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new ForgeUnavailableException("The call to GitHub was interrupted", Duration.ZERO, e);
        } finally {
            reply.cancel(true);
        }
    }

    private static boolean isLimit(HttpResponse<String> reply) {
        HttpHeaders headers = reply.headers();
        return reply.statusCode() == 429
                || (reply.statusCode() == 403
                        && (isSpent(headers)
                                || headers.firstValue("retry-after").isPresent()
                                || headers.firstValue("gh-limited-by").isPresent()
                                || reply.body().toLowerCase(Locale.ROOT).contains("rate limit")));
    }

    ForgeUnavailableException limited(HttpHeaders headers) {
        Duration pause = retryAfter(headers)
                .or(() -> untilReset(headers))
                .orElseGet(
                        () -> Duration.ofMinutes(1L << Math.min(unexplainedLimits.getAndIncrement(), MOST_DOUBLINGS)));
        return new ForgeUnavailableException("GitHub's rate limit was reached", pause, null);
    }

    private static Optional<Duration> retryAfter(HttpHeaders headers) {
        return number(headers, "retry-after").map(Duration::ofSeconds);
    }

    /** Every reply names the next reset, which matters only once the hour's requests are spent. */
    private Optional<Duration> untilReset(HttpHeaders headers) {
        return number(headers, "x-ratelimit-reset")
                .filter(reset -> isSpent(headers))
                .map(reset ->
                        Duration.ofSeconds(Math.max(1, reset - clock.instant().getEpochSecond())));
    }

    private static boolean isSpent(HttpHeaders headers) {
        return number(headers, "x-ratelimit-remaining").equals(Optional.of(0L));
    }

    private static Optional<Long> number(HttpHeaders headers, String name) {
        return headers.firstValue(name)
                .filter(value -> value.matches("[0-9]{1,12}"))
                .map(Long::valueOf);
    }
}
