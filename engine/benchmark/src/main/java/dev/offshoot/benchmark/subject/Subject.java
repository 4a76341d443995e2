package dev.offshoot.benchmark.subject;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/**
 * The upgrade of a library from one release to another.
 *
 * @param library its Maven group and artifact
 * @param skipped a pattern of the test sources that are left out, being slow or in need of a network
 * @param broken the old tests, as {@code Class} or {@code Class#method}, that the new code fails or does not compile with
 * @param changed a pattern of the product's sources that change; the others are new from the start
 */
public record Subject(
        String name,
        String library,
        String from,
        String to,
        List<String> dependencies,
        List<String> testDependencies,
        String skipped,
        List<String> broken,
        String changed) {
    /**
     * A change the size of one commit, cut from a large one.
     *
     * @param later a pattern of the sources that stay old until a second push
     */
    public record Commit(String name, String library, String changed, String later) {
        public Subject subject() throws IOException {
            Subject whole = large().stream()
                    .filter(one -> one.name().equals(library))
                    .findFirst()
                    .orElseThrow();
            return new Subject(
                    name,
                    whole.library,
                    whole.from,
                    whole.to,
                    whole.dependencies,
                    whole.testDependencies,
                    whole.skipped,
                    whole.broken,
                    changed);
        }
    }

    public static List<Subject> large() throws IOException {
        return List.of(read("libraries.json", Subject[].class));
    }

    public static List<Commit> commits() throws IOException {
        return List.of(read("commits.json", Commit[].class));
    }

    private static <T> T read(String name, Class<T> type) throws IOException {
        try (InputStream in = Objects.requireNonNull(Subject.class.getResourceAsStream(name))) {
            return JsonMapper.builder()
                    .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
                    .build()
                    .readValue(in, type);
        }
    }

    public String pom() throws IOException {
        try (InputStream in = Objects.requireNonNull(Subject.class.getResourceAsStream("subject-pom.xml"))) {
            return new String(in.readAllBytes(), UTF_8)
                    .formatted(name, listed(dependencies, "compile") + listed(testDependencies, "test"));
        }
    }

    private static String listed(List<String> coordinates, String scope) {
        return coordinates.stream()
                .map(coordinate -> coordinate.replaceFirst(
                        "(.+):(.+):(.+)",
                        "    <dependency><groupId>$1</groupId><artifactId>$2</artifactId><version>$3</version><scope>"
                                + scope + "</scope></dependency>\n"))
                .collect(Collectors.joining());
    }
}
