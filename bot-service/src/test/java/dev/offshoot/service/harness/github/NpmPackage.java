package dev.offshoot.service.harness.github;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.service.harness.Programs;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HexFormat;
import java.util.List;
import java.util.function.UnaryOperator;
import org.springframework.util.FileSystemUtils;
import tools.jackson.databind.JsonNode;

/** What GitHub publishes on npm. The first test that needs it has npm fetch it into the user's cache. */
public enum NpmPackage {
    DESCRIPTION(
            "@octokit/openapi@23.0.2",
            "71a18407dd5e8464f4e0525daf03deabbe65abd9287d6adc7b5d98f516cd0d0c",
            "package/generated/ghes-3.19.json"),
    WEBHOOK_EXAMPLES(
            "@octokit/webhooks-examples@7.6.1",
            "89e6cb1c6345d32e3dd775617fa54effbdc26c859e514898d7728e95e9738280",
            "package/api.github.com/index.json");

    private final String release;
    private final String sha256;
    private final String entry;

    NpmPackage(String release, String sha256, String entry) {
        this.release = release;
        this.sha256 = sha256;
        this.entry = entry;
    }

    public JsonNode read() {
        return Json.MAPPER.readTree(cached("whole", this::download));
    }

    /** A part of it, which is cut once and kept under a name that must change when the cut does. */
    JsonNode part(String name, UnaryOperator<JsonNode> cut) {
        return Json.MAPPER.readTree(cached(
                name,
                work -> Files.writeString(
                        work.resolve("part"), cut.apply(read()).toString())));
    }

    private interface Maker {
        Path makeIn(Path work) throws IOException;
    }

    private Path cached(String name, Maker maker) {
        String home = System.getenv().getOrDefault("XDG_CACHE_HOME", System.getProperty("user.home") + "/.cache");
        Path folder = Path.of(home, "offshoot-tests", release.replace('/', '-'));
        Path file = folder.resolve(name + ".json");
        try {
            if (!Files.exists(file)) {
                // Another test JVM may be making the same file.
                Path work = Files.createTempDirectory(Files.createDirectories(folder), "work");
                try {
                    Files.move(maker.makeIn(work), file, StandardCopyOption.ATOMIC_MOVE);
                } finally {
                    FileSystemUtils.deleteRecursively(work);
                }
            }
            return file;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Path download(Path work) throws IOException {
        Path npm = Programs.find("npm").orElseGet(() -> Programs.missing("Install npm, which fetches " + release));
        Programs.run(work, List.of(npm.toString(), "pack", "--ignore-scripts", "--loglevel=error", release));
        String archive = release.substring(1).replaceAll("[/@]", "-") + ".tgz";
        assertThat(HexFormat.of().formatHex(Crypto.sha256(Files.readAllBytes(work.resolve(archive)))))
                .as("SHA-256 of %s", release)
                .isEqualTo(sha256);
        Programs.run(work, List.of("tar", "xzf", archive, entry));
        return work.resolve(entry);
    }
}
