package dev.offshoot.service.account;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** Secrets that stand in for the administrator's password for a short while. They live in memory alone. */
@Component
public class Passes {

    private static final Duration LINK_LIFE = Duration.ofHours(12);
    private static final String ALPHABET = "abcdefghijkmnpqrstuvwxyz23456789";

    private record Link(String target, Instant expires) {}

    private final Map<String, Link> links = new ConcurrentHashMap<>();
    private final Set<String> lent = ConcurrentHashMap.newKeySet();
    private final RandomGenerator random;
    private final Clock clock;

    Passes(RandomGenerator random, Clock clock) {
        this.random = random;
        this.clock = clock;
    }

    /** A path that logs its first visitor in, and leads on to the target. */
    public String newLink(String target) {
        String token = newSecret();
        links.put(token, new Link(target, clock.instant().plus(LINK_LIFE)));
        return "/login/" + token;
    }

    /** Lends a password that holds until the borrower returns. */
    public void lendPassword(Consumer<String> borrower) {
        String password = newSecret();
        lent.add(password);
        try {
            borrower.accept(password);
        } finally {
            lent.remove(password);
        }
    }

    Optional<String> redeem(String token) {
        return Optional.ofNullable(links.remove(token))
                .filter(link -> link.expires().isAfter(clock.instant()))
                .map(Link::target);
    }

    boolean isLent(String password) {
        return lent.contains(password);
    }

    String newSecret() {
        return random.ints(24, 0, ALPHABET.length())
                .mapToObj(i -> ALPHABET.substring(i, i + 1))
                .collect(Collectors.joining());
    }
}
