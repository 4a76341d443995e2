package dev.offshoot.service.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.service.harness.Http;
import java.net.http.HttpRequest;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** Signed webhooks from several senders at once, each of which asks for the health between two of them. */
record WebhookLoad(Fleet fleet) {
    private static final int WEBHOOKS = 10_000;
    private static final int REPOSITORIES = 500;
    private static final int SENDERS = 8;
    private static final int WARM_UP = 1_000;

    void measure(Consumer<String> results) {
        send("warm-up", WARM_UP, new long[WARM_UP], new long[WARM_UP]);
        fleet.jdbc.update("delete from delivery");
        long[] hooks = new long[WEBHOOKS];
        long[] health = new long[WEBHOOKS];
        long start = System.nanoTime();
        send("load", WEBHOOKS, hooks, health);
        double seconds = (System.nanoTime() - start) / 1e9;
        // What was acknowledged must be there after a crash.
        fleet.postgres.crash().run();
        fleet.postgres.recover().run();
        long stored = fleet.count("delivery where waiting");
        double ratio = percentile(hooks, 99) / percentile(health, 99);
        results.accept("Webhooks: %d of %d stored, over %d repositories, at %.0f a second"
                .formatted(stored, WEBHOOKS, REPOSITORIES, WEBHOOKS / seconds));
        results.accept(
                "Their 99th percentile: %.1f times the health endpoint's (%.1f ms against %.1f); medians %.1f and %.1f ms"
                        .formatted(
                                ratio,
                                percentile(hooks, 99),
                                percentile(health, 99),
                                percentile(hooks, 50),
                                percentile(health, 50)));
        assertThat(stored).isEqualTo(WEBHOOKS);
        fleet.jdbc.update("delete from delivery");
        fleet.web.awaitReady();
    }

    private void send(String name, int count, long[] hooks, long[] health) {
        var next = new AtomicInteger();
        ExecutorService senders = Executors.newFixedThreadPool(SENDERS);
        Runnable sender = () -> {
            for (int number = next.getAndIncrement(); number < count; number = next.getAndIncrement()) {
                hooks[number] = timed(push(name + number, number % REPOSITORIES), 202);
                health[number] =
                        timed(HttpRequest.newBuilder(fleet.web.address().resolve("/health")), 200);
            }
        };
        try {
            Stream.generate(() -> CompletableFuture.runAsync(sender, senders))
                    .limit(SENDERS)
                    .toList()
                    .forEach(CompletableFuture::join);
        } finally {
            senders.shutdown();
        }
    }

    /** About 8 KB, as a forge's own are. */
    private HttpRequest.Builder push(String id, int repository) {
        String commits = Stream.generate(
                        () -> "{\"id\":\"" + UUID.randomUUID() + "\",\"message\":\"Change the rates\"}")
                .limit(100)
                .collect(Collectors.joining(","));
        byte[] body = """
                {"ref":"refs/heads/main","after":"%s","repository":{"id":%d,"full_name":"load/r%2$d"},"commits":[%s]}""".formatted("a".repeat(40), repository, commits).getBytes(UTF_8);
        return HttpRequest.newBuilder(fleet.web.address().resolve("/hooks/gitea"))
                .header("X-Gitea-Event", "push")
                .header("X-Gitea-Delivery", id)
                .header("X-Gitea-Signature", signature(body))
                .POST(HttpRequest.BodyPublishers.ofByteArray(body));
    }

    private static String signature(byte[] body) {
        try {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(Fleet.WEBHOOK_SECRET.getBytes(UTF_8), "HmacSHA256"));
            return HexFormat.of().formatHex(mac.doFinal(body));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    private static long timed(HttpRequest.Builder request, int expected) {
        long start = System.nanoTime();
        int status = Http.send(request).statusCode();
        long nanos = System.nanoTime() - start;
        assertThat(status).isEqualTo(expected);
        return nanos;
    }

    private static double percentile(long[] nanos, int percent) {
        return Arrays.stream(nanos).sorted().toArray()[nanos.length * percent / 100] / 1e6;
    }
}
