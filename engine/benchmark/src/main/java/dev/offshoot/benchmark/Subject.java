package dev.offshoot.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import tools.jackson.core.type.TypeReference;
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
record Subject(
        String name,
        String library,
        String from,
        String to,
        List<String> dependencies,
        List<String> testDependencies,
        String skipped,
        List<String> broken,
        String changed) {
    static List<Subject> all() throws IOException {
        try (InputStream in = Objects.requireNonNull(Subject.class.getResourceAsStream("subjects.json"))) {
            return JsonMapper.builder()
                    .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
                    .build()
                    .readValue(in, new TypeReference<List<Subject>>() {});
        }
    }

    String pom() throws IOException {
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
