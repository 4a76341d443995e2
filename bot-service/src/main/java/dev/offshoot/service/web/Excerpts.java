package dev.offshoot.service.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.offshoot.model.ChangedFile;
import dev.offshoot.model.ExpectedValue;
import dev.offshoot.model.NewTest;
import dev.offshoot.service.review.Findings;
import dev.offshoot.ui.Line;
import dev.offshoot.ui.Listing;
import dev.offshoot.ui.TestCard;
import dev.offshoot.ui.Words;
import java.net.URLEncoder;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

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

    /** The file with the method that the test asks about comes first. */
    List<TestCard.Excerpt> of(NewTest test) {
        return byTest.computeIfAbsent(
                test.id(),
                id -> findings.linesOf(test).entrySet().stream()
                        .map(file -> of(test, file.getKey(), file.getValue()))
                        .sorted(Comparator.comparing(excerpt -> excerpt.focus() == 0))
                        .toList());
    }

    /** The changed methods of a file that the test runs and calls by name: first those that it asserts on, the outermost call first. */
    List<ChangedFile.Method> calledBy(NewTest test, String path) {
        String subjects = test.values().stream().map(ExpectedValue::subject).collect(Collectors.joining(" "));
        // Without the values, which nothing here may depend on.
        var code = new StringBuilder(test.source());
        test.values()
                .forEach(value -> code.replace(value.start(), value.end(), " ".repeat(value.end() - value.start())));
        String calls = code.substring(code.indexOf("{") + 1) + subjects;
        return listings
                .computeIfAbsent(path, this::listingOf)
                .methodsAt(Set.copyOf(test.trail().getOrDefault(path, List.of())))
                .stream()
                .filter(method -> lastCallOf(method, calls) >= 0)
                .sorted(Comparator.comparingInt(method -> -lastCallOf(method, calls)))
                .toList();
    }

    private static int lastCallOf(ChangedFile.Method method, String code) {
        return Pattern.compile("\\b" + Pattern.quote(method.name()) + "\\(")
                .matcher(code)
                .results()
                .mapToInt(MatchResult::start)
                .max()
                .orElse(-1);
    }

    private TestCard.Excerpt of(NewTest test, String path, Set<Integer> goals) {
        Listing listing = listings.computeIfAbsent(path, this::listingOf);
        Set<Integer> trail = Set.copyOf(test.trail().getOrDefault(path, List.of()));
        // A result may be worked out in a changed method that the test only passes through.
        Set<Integer> shown = new TreeSet<>(goals);
        listing.methodsAt(trail)
                .forEach(method -> trail.stream().filter(method::holds).forEach(shown::add));
        List<ChangedFile.Method> called = calledBy(test, path);
        return new TestCard.Excerpt(
                Words.fileName(path),
                "/reviews/" + reviewId + "/source?path=" + URLEncoder.encode(path, UTF_8),
                Stream.concat(called.stream(), listing.methodsAt(goals).stream())
                        .distinct()
                        .filter(method -> !method.javadoc().isEmpty())
                        .toList(),
                called.isEmpty() ? 0 : called.get(0).firstLine(),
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
