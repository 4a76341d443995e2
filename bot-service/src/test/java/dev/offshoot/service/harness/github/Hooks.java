package dev.offshoot.service.harness.github;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Sends the App's webhooks, each made from one of GitHub's examples, and keeps their log. Like GitHub, it tries once. */
public final class Hooks {
    /** A webhook. Its guid stays the same when it is sent again. */
    public record Message(String guid, String event, String json) {}

    /** The status is that of the answer, and zero if there was none. */
    public record Attempt(long id, Message message, boolean redelivery, int status, Instant at) {}

    private static final JsonNode EXAMPLES = NpmPackage.WEBHOOK_EXAMPLES.part("first-of-each", all -> {
        ObjectNode first = Json.of();
        all.forEach(event -> first.set(event.get("name").asString(), event.at("/examples/0")));
        return first;
    });

    private final Site site;
    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final ExecutorService sender = Executors.newSingleThreadExecutor();
    private final List<Attempt> log = new CopyOnWriteArrayList<>();
    private List<Message> held;

    Hooks(Site site) {
        this.site = site;
    }

    void send(Hosted repo, String event, String login, ObjectNode fields) {
        if (repo.installation == 0 || !site.app.hears(event)) {
            return;
        }
        fields.set("sender", site.user(login))
                .set("installation", Json.of("id", repo.installation, "account", site.user(repo.owner)));
        if (!event.startsWith("installation")) {
            fields.set("repository", repo.json());
        }
        String json =
                Json.lay(fields, Json.rehost(EXAMPLES.get(event), site.url)).toString();
        Message message = new Message(UUID.randomUUID().toString(), event, json);
        if (held == null) {
            sender.execute(() -> deliver(message));
        } else {
            held.add(message);
        }
    }

    /** Keeps back what happens from now on. */
    public void hold() {
        synchronized (site) {
            held = new ArrayList<>();
        }
    }

    /** Stops keeping back, and hands over what was kept, unsent. */
    public List<Message> release() {
        synchronized (site) {
            List<Message> kept = held == null ? List.of() : held;
            held = null;
            return kept;
        }
    }

    /** Sends a message now, and returns the status of the answer. */
    public int deliver(Message message) {
        int status = post(message, signature(message));
        boolean again = log.stream().anyMatch(earlier -> earlier.message().equals(message));
        synchronized (site) {
            log.add(0, new Attempt(site.nextId(), message, again, status, Site.now()));
        }
        return status;
    }

    public String signature(Message message) {
        return Crypto.hubSignature(site.app.webhookSecret, message.json().getBytes(UTF_8));
    }

    /** Sends a message with any signature, or none, and leaves it out of the log. */
    public int post(Message message, String signature) {
        HttpRequest.Builder request = HttpRequest.newBuilder(
                        URI.create(site.app.settings.at("/hook_attributes/url").asString()))
                .timeout(Duration.ofSeconds(10))
                .header("Content-Type", "application/json")
                .header("X-GitHub-Event", message.event())
                .header("X-GitHub-Delivery", message.guid())
                .POST(HttpRequest.BodyPublishers.ofString(message.json()));
        if (signature != null) {
            request.header("X-Hub-Signature-256", signature);
        }
        try {
            return http.send(request.build(), HttpResponse.BodyHandlers.discarding())
                    .statusCode();
        } catch (IOException e) {
            return 0;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return 0;
        }
    }

    void redeliver(long id) {
        Attempt attempt =
                log.stream().filter(each -> each.id() == id).findFirst().orElseThrow(Refusal::notFound);
        sender.execute(() -> deliver(attempt.message()));
    }

    /** The newest first. */
    public List<Attempt> log() {
        return List.copyOf(log);
    }

    /** Waits until all that has happened so far was sent. The caller must not hold the site's lock. */
    public void flush() {
        CompletableFuture.runAsync(() -> {}, sender).join();
    }

    void stop() {
        sender.shutdownNow();
    }
}
