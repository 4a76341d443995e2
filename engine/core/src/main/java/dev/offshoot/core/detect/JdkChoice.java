package dev.offshoot.core.detect;

import dev.offshoot.core.problem.OffshootException;
import dev.offshoot.isolation.Jdk;
import dev.offshoot.model.config.BuildKey;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The JDKs to build on.
 *
 * @param candidates the likeliest first; never empty
 * @param why a few words on the first
 */
public record JdkChoice(List<Jdk> candidates, String why) {
    private static final List<String> BUILD_FILES = List.of("pom.xml", "build.gradle", "build.gradle.kts");
    private static final Pattern COMPILED_FOR = Pattern.compile(
            "(?:<(?:maven\\.compiler\\.(?:release|source)|java\\.version|release|source)>"
                    + "|JavaLanguageVersion\\.of\\(|sourceCompatibility\\s*=\\s*(?:JavaVersion\\.VERSION_|[\"'])?)\\s*(?:1[._])?(\\d{1,2})\\b");
    private static final Map<String, Pattern> VERSION_FILES = new TreeMap<>(Map.of(
            ".java-version", Pattern.compile("^(?:[a-z]+\\d*-)?(?:1\\.)?(\\d{1,2})\\b"),
            ".sdkmanrc", Pattern.compile("(?m)^java=(\\d{1,2})\\b"),
            ".tool-versions", Pattern.compile("(?m)^java\\s+(?:[a-z-]+)?(\\d{1,2})\\b")));

    /** The one that the user asked for, by its release or its folder. */
    public static JdkChoice named(String jdk, String where, List<Jdk> installed) {
        Optional<Jdk> found = jdk.matches("(1\\.)?\\d{1,2}")
                ? installed.stream()
                        .filter(one -> jdk.matches("(1\\.)?" + one.release()))
                        .findFirst()
                : Jdk.at(Path.of(jdk).toAbsolutePath());
        return new JdkChoice(
                List.of(found.filter(one -> one.release() >= BuildKey.OLDEST_JDK)
                        .orElseThrow(() -> OffshootException.usage("The JDK " + jdk + ", which " + where
                                + " asks for, is not among those installed (" + releases(installed)
                                + "): install it, or name its folder in " + Jdk.VARIABLE + "."))),
                "as " + where + " says");
    }

    /** Those that are new enough for the build files, by how near they are to what the project uses, or else to ours. */
    static JdkChoice detected(Path root, Path directory, Optional<CiJob> ci, List<Jdk> installed) throws IOException {
        List<Integer> wanted = ci.map(CiJob::jdks).orElse(List.of());
        String source = ci.map(CiJob::file).orElse("");
        for (Map.Entry<String, Pattern> file : VERSION_FILES.entrySet()) {
            if (wanted.isEmpty()) {
                wanted = releasesIn(root.resolve(file.getKey()), file.getValue());
                source = file.getKey();
            }
        }
        int least = BuildKey.OLDEST_JDK;
        for (String name : BUILD_FILES) {
            // A higher one may be for a profile, or for one module.
            least = Math.max(
                    least,
                    releasesIn(directory.resolve(name), COMPILED_FOR).stream()
                            .min(Integer::compare)
                            .orElse(0));
        }
        return ranked(installed, least, wanted, source);
    }

    static JdkChoice ranked(List<Jdk> installed, int least, List<Integer> wanted, String source) {
        int ours = Jdk.ours().release();
        List<Jdk> ranked = installed.stream()
                .filter(jdk -> jdk.release() >= BuildKey.OLDEST_JDK)
                .sorted(Comparator.<Jdk, Boolean>comparing(jdk -> jdk.release() < least)
                        .thenComparingInt(jdk -> wanted.stream()
                                .mapToInt(release -> Math.abs(release - jdk.release()))
                                .min()
                                .orElse(0))
                        .thenComparingInt(jdk -> Math.abs(jdk.release() - ours))
                        .thenComparing(Jdk::release, Comparator.reverseOrder()))
                .toList();
        int first = ranked.get(0).release();
        if (wanted.isEmpty()) {
            return new JdkChoice(
                    ranked, first == ours ? "which Offshoot runs on" : "since the build compiles for " + least);
        }
        return new JdkChoice(
                ranked,
                wanted.contains(first)
                        ? "as in " + source
                        : "the nearest to "
                                + wanted.stream().map(String::valueOf).collect(Collectors.joining(", ")) + " in "
                                + source);
    }

    public static String releases(List<Jdk> jdks) {
        return jdks.stream().map(Jdk::release).sorted().map(String::valueOf).collect(Collectors.joining(", "));
    }

    private static List<Integer> releasesIn(Path file, Pattern pattern) throws IOException {
        return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                ? pattern.matcher(Files.readString(file, StandardCharsets.ISO_8859_1))
                        .results()
                        .map(match -> Integer.valueOf(match.group(1)))
                        .toList()
                : List.of();
    }
}
