package dev.offshoot.model.config;

import dev.offshoot.model.FormatException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** A key of {@code .offshoot.yml} that says how the project is built. The engine reads these from the commit itself. */
public enum BuildKey {
    JDK("java|javaversion|jdkversion|jvm"),
    BUILD_ARGS("args|flags|profiles?|(maven|mvn|gradle|build)(args|arguments|flags|options|opts)"),
    CLASS_PATH("classpath|jars|libs?"),
    SOURCES("src|source|(src|source)(dirs?|folders?)"),
    TEST_SOURCES("tests?|test(sources?|src|dirs?|folders?)");

    public static final int OLDEST_JDK = 8;
    private static final int MOST_ITEMS = 5_000;

    private final String synonyms;

    BuildKey(String synonyms) {
        this.synonyms = synonyms;
    }

    /** Its name in the file. */
    public String key() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    static Optional<BuildKey> named(String key) {
        return Stream.of(values()).filter(one -> one.key().equals(key)).findFirst();
    }

    static Optional<BuildKey> meantBy(String letters) {
        return Stream.of(values())
                .filter(one -> letters.matches(one.synonyms + "|" + one.key().replace("-", "")))
                .findFirst();
    }

    /**
     * What someone typed, in a plain form: a JDK as its number, and paths with forward slashes.
     *
     * @throws FormatException with what to type instead
     */
    public List<String> parse(List<String> typed) {
        List<String> items = typed.stream()
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .toList();
        if (items.size() > MOST_ITEMS || items.stream().anyMatch(item -> item.matches("(?s).*[\\p{Cc}\\p{Cs}].*"))) {
            throw new FormatException(key() + " takes at most " + MOST_ITEMS + " values, each on one line.");
        }
        return switch (this) {
            case JDK -> List.of(release(String.join(" / ", items)));
            case BUILD_ARGS -> items;
            case CLASS_PATH, SOURCES, TEST_SOURCES ->
                items.stream().map(this::path).toList();
        };
    }

    private String release(String typed) {
        String number = typed.replaceFirst("(?i)^(?:(?:java|jdk)[ -]?)?(?:1\\.)?(\\d{1,2})(?:\\.[\\dx.]+)?$", "$1");
        if (!number.matches("[1-9]\\d?") || Integer.parseInt(number) < OLDEST_JDK) {
            throw new FormatException(key() + (typed.isEmpty() ? " has no value" : " cannot be " + Quote.of(typed))
                    + ": give one release from " + OLDEST_JDK + " on, such as 21.");
        }
        return number;
    }

    private String path(String typed) {
        String path = typed.replace('\\', '/');
        if (path.matches("([/~]|\\w:).*|(.*/)?\\.\\.(/.*)?")) {
            throw new FormatException(
                    key() + " cannot hold " + Quote.of(typed) + ": give a path within the repository, from its top.");
        }
        return path;
    }
}
