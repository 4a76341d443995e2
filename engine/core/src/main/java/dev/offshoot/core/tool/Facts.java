package dev.offshoot.core.tool;

import dev.offshoot.maven.Protocol;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;

/** A file that the Maven extension wrote. */
final class Facts {
    private final Properties properties = new Properties();

    Facts(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file, LinkOption.NOFOLLOW_LINKS)) {
            properties.load(in);
        }
    }

    String text(String key) {
        return properties.getProperty(key, "");
    }

    boolean flag(String key) {
        return Boolean.parseBoolean(text(key));
    }

    List<String> list(String key) {
        return text(key).isEmpty() ? List.of() : List.of(text(key).split(Protocol.SEPARATOR, -1));
    }

    Map<String, String> map(String key) {
        List<String> items = list(key);
        Map<String, String> entries = new LinkedHashMap<>();
        for (int i = 0; i + 1 < items.size(); i += 2) {
            entries.put(items.get(i), items.get(i + 1));
        }
        return entries;
    }
}
