package dev.offshoot.core.tool;

import dev.offshoot.maven.Protocol;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The files whose modules a run needs built.
 *
 * @param changed product sources; with none, every module is needed
 * @param related the tests that name them, in any module
 */
public record Needs(List<Path> changed, List<Path> related) {
    public static final Needs EVERYTHING = new Needs(List.of(), List.of());

    private static final int MOST_CHANGED = 500;
    private static final Pattern TEST =
            Pattern.compile("(?i)(?!(.*/)?src/main/)(.*/)?(\\w*tests?|it)/.*\\.(java|kt|groovy|scala)");
    private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*package\\s+([\\w.]+)");

    /** A module with no tests may be tested from any other, so it needs them all. */
    public static Needs of(Path root, Collection<String> paths) throws IOException {
        List<Path> changed = paths.stream()
                .map(root::resolve)
                .map(Path::normalize)
                .filter(file -> file.startsWith(root))
                .toList();
        if (changed.isEmpty() || changed.size() > MOST_CHANGED) {
            return EVERYTHING;
        }
        List<Path> tests;
        try (Stream<Path> files = Files.find(
                root,
                Integer.MAX_VALUE,
                (path, attributes) -> attributes.isRegularFile()
                        && TEST.matcher(root.relativize(path).toString().replace('\\', '/'))
                                .matches())) {
            tests = files.toList();
        }
        Map<String, String> packageByName = new HashMap<>();
        for (Path source : changed) {
            Path module = moduleOf(source, root);
            if (tests.stream().noneMatch(test -> test.startsWith(module))) {
                return EVERYTHING;
            }
            packageByName.merge(
                    source.getFileName().toString().replaceFirst("\\.java$", ""),
                    PACKAGE.matcher(textOf(source))
                            .results()
                            .map(match -> match.group(1))
                            .findFirst()
                            .orElse(""),
                    (one, another) -> "");
        }
        List<Path> related = new ArrayList<>();
        for (Path test : tests) {
            String text = textOf(test);
            if (packageByName.entrySet().stream()
                    .anyMatch(type -> text.contains(type.getKey()) && text.contains(type.getValue()))) {
                related.add(test);
            }
        }
        return new Needs(changed, related);
    }

    /** By a failed build's reason. Maven's graph lacks a sibling that a plugin's settings name, such as an annotation processor. */
    public static boolean mayLackAModule(String reason) {
        return reason.matches(
                ".*((Could not|Unable to|Failure to) (find|resolve)|was not found in|could not be resolved).*");
    }

    Needs with(Collection<Path> tests) {
        return changed.isEmpty()
                ? this
                : new Needs(
                        changed,
                        Stream.concat(related.stream(), tests.stream())
                                .distinct()
                                .toList());
    }

    void writeTo(Path folder) throws IOException {
        Files.write(
                folder.resolve(Protocol.CHANGED_FILE),
                changed.stream().map(Path::toString).toList());
        Files.write(
                folder.resolve(Protocol.RELATED_FILE),
                related.stream().map(Path::toString).toList());
    }

    private static Path moduleOf(Path source, Path root) {
        Path module = root;
        for (Path name : root.relativize(source)) {
            if (name.toString().equals("src")) {
                return module;
            }
            module = module.resolve(name);
        }
        return module;
    }

    private static String textOf(Path file) throws IOException {
        return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                ? Files.readString(file, StandardCharsets.ISO_8859_1)
                : "";
    }
}
