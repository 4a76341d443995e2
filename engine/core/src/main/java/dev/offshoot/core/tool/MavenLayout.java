package dev.offshoot.core.tool;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** What must be known of Maven's files before Maven can be asked. */
final class MavenLayout {
    private MavenLayout() {}

    /** Where to start Maven: at the nearest POM, or at the outermost one that has it as a module. */
    static Optional<Path> reactorOf(Path root, Path directory) throws IOException {
        Path reactor = null;
        for (Path folder = directory; folder != null && folder.startsWith(root); folder = folder.getParent()) {
            Path pom = folder.resolve("pom.xml");
            if (Files.isRegularFile(pom) && (reactor == null || hasModule(pom, reactor))) {
                reactor = folder;
            }
        }
        return Optional.ofNullable(reactor);
    }

    /** The text of every element with this name. */
    static List<String> elements(Path xml, String name) throws IOException {
        return Pattern.compile("<" + name + ">([^<]*)</")
                .matcher(withoutComments(xml))
                .results()
                .map(match -> match.group(1).strip())
                .toList();
    }

    static String withoutComments(Path xml) throws IOException {
        return Files.isRegularFile(xml)
                ? new String(Files.readAllBytes(xml), StandardCharsets.UTF_8).replaceAll("(?s)<!--.*?-->", "")
                : "";
    }

    private static boolean hasModule(Path pom, Path folder) throws IOException {
        return elements(pom, "module").stream()
                .map(module -> pom.resolveSibling(module).normalize())
                .anyMatch(module -> module.equals(folder) || module.equals(folder.resolve("pom.xml")));
    }
}
