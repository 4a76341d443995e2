package dev.offshoot.service.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.offshoot.model.NewTest;
import dev.offshoot.service.review.Findings;
import dev.offshoot.ui.Line;
import dev.offshoot.ui.Listing;
import dev.offshoot.ui.TestCard;
import dev.offshoot.ui.Words;
import java.net.URLEncoder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** The product's code as it stands beside a test, with the path that the test takes. */
final class Excerpts {
    private final long reviewId;
    private final Findings findings;
    private final Map<String, List<TestCard.Excerpt>> byTest = new HashMap<>();
    private final Map<String, Listing> listings = new HashMap<>();

    Excerpts(long reviewId, Findings findings) {
        this.reviewId = reviewId;
        this.findings = findings;
    }

    List<TestCard.Excerpt> of(NewTest test) {
        return byTest.computeIfAbsent(
                test.id(),
                id -> findings.linesOf(test).entrySet().stream()
                        .map(file -> of(test, file.getKey(), file.getValue()))
                        .toList());
    }

    private TestCard.Excerpt of(NewTest test, String path, Set<Integer> goals) {
        Listing listing = listings.computeIfAbsent(path, this::listingOf);
        Set<Integer> trail = Set.copyOf(test.trail().getOrDefault(path, List.of()));
        // A result may be worked out in a changed method that the test only passes through.
        Set<Integer> shown = new TreeSet<>(goals);
        listing.methodsAt(trail)
                .forEach(method -> trail.stream().filter(method::holds).forEach(shown::add));
        return new TestCard.Excerpt(
                Words.fileName(path),
                "/reviews/" + reviewId + "/source?path=" + URLEncoder.encode(path, UTF_8),
                listing.methodsAt(goals).stream()
                        .filter(method -> !method.javadoc().isEmpty())
                        .toList(),
                listing.around(
                        shown,
                        line -> goals.contains(line)
                                ? Line.Kind.GOAL
                                : trail.contains(line) ? Line.Kind.TAKEN : Line.Kind.PLAIN));
    }

    private Listing listingOf(String path) {
        return new Listing(
                findings.sources().getOrDefault(path, ""),
                findings.report().changes().stream()
                        .filter(file -> file.path().equals(path))
                        .flatMap(file -> file.methods().stream())
                        .toList());
    }
}
