package dev.offshoot.service.harness.github;

import java.time.Duration;

/** What can go wrong with one call. */
public enum Fault {
    /** Every installation token given out so far has run out. */
    EXPIRED_TOKEN,
    /** 403, with no requests remaining until {@code x-ratelimit-reset}. */
    RATE_LIMIT,
    /** 403, with {@code retry-after}. */
    SECONDARY_LIMIT,
    /** 429, with {@code retry-after}. */
    TOO_MANY_REQUESTS,
    /** 422, as GitHub answers when it thinks that an endpoint is being spammed. */
    UNPROCESSABLE,
    /** 502, with a page of HTML. */
    BAD_GATEWAY,
    /** Nothing is done, and the connection stays open. */
    SILENCE,
    /** The work is done, and the connection is dropped. */
    LOST_REPLY,
    /** The work is done, and a proxy answers 502. */
    LATE_BAD_GATEWAY;

    /** What the three limits ask for. */
    public static final Duration PAUSE = Duration.ofSeconds(2);
}
