package dev.offshoot.service.forge.github;

import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;

/** Asks for the deliveries that failed, which GitHub never sends again by itself. */
final class Redelivery {

    private static final Duration KEPT = Duration.ofDays(3);
    /** GitHub lists a delivery late, and its clock is not ours. */
    private static final Duration OVERLAP = Duration.ofHours(1);

    private static final int PROMPT_TRIES = 3;
    private static final Duration BETWEEN_LATER_TRIES = Duration.ofHours(1);

    private final Clock clock;
    /** All before it have arrived, so a busy App's three days are read only after a start. */
    private volatile Instant settled = Instant.MIN;

    Redelivery(Clock clock) {
        this.clock = clock;
    }

    void ask(Api app, Predicate<String> arrived) throws IOException {
        Instant now = clock.instant();
        Instant since = Collections.max(List.of(settled, now.minus(KEPT)));
        Map<String, List<JsonNode>> triesByGuid = new HashMap<>();
        List<JsonNode> originals = new ArrayList<>();
        // The list has the newest first.
        for (JsonNode attempt :
                app.list("/app/hook/deliveries", item -> !time(item).isBefore(since))) {
            triesByGuid
                    .computeIfAbsent(guid(attempt), guid -> new ArrayList<>())
                    .add(attempt);
            if (!attempt.path("redelivery").asBoolean(false)) {
                originals.add(attempt);
            }
        }
        Collections.reverse(originals);
        Instant oldestMissing = now;
        for (JsonNode original : originals) {
            List<JsonNode> tries = triesByGuid.getOrDefault(guid(original), List.of(original));
            if (tries.stream().anyMatch(Redelivery::succeeded) || arrived.test(guid(original))) {
                continue;
            }
            oldestMissing = Collections.min(List.of(oldestMissing, time(original)));
            if (tries.size() <= PROMPT_TRIES
                    || time(tries.get(0)).plus(BETWEEN_LATER_TRIES).isBefore(now)) {
                String path = "/app/hook/deliveries/" + original.path("id").asString() + "/attempts";
                // One that has just become too old must not hold up the rest.
                Failures.unless(Set.of(400, 404, 422), () -> app.send("POST", path, Map.of()));
            }
        }
        settled = oldestMissing.minus(OVERLAP);
    }

    private static boolean succeeded(JsonNode attempt) {
        return attempt.path("status_code").asInt(0) / 100 == 2;
    }

    private static String guid(JsonNode attempt) {
        return attempt.path("guid").asString("");
    }

    private static Instant time(JsonNode attempt) {
        return Instant.parse(attempt.path("delivered_at").asString());
    }
}
