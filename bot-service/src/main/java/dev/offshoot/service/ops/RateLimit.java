package dev.offshoot.service.ops;

import java.time.InstantSource;
import java.util.HashMap;
import java.util.Map;

/** Counts each address's requests to this node in the current minute. */
final class RateLimit {
    private static final int MOST_ADDRESSES = 100_000;

    private final Map<String, Integer> counts = new HashMap<>();
    private final int perMinute;
    private final InstantSource clock;
    private long minute;

    RateLimit(int perMinute, InstantSource clock) {
        this.perMinute = perMinute;
        this.clock = clock;
    }

    int perMinute() {
        return perMinute;
    }

    /** Counts a request, and returns how many seconds its sender must wait; 0 if it may pass. */
    synchronized long secondsToWait(String address) {
        long now = clock.instant().getEpochSecond();
        if (now / 60 != minute || counts.size() > MOST_ADDRESSES) {
            minute = now / 60;
            counts.clear();
        }
        return counts.merge(address, 1, Integer::sum) > perMinute ? 60 - now % 60 : 0;
    }
}
