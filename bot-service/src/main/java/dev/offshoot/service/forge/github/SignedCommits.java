package dev.offshoot.service.forge.github;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.offshoot.service.forge.Forge;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectInserter;
import tools.jackson.databind.JsonNode;

/** GitHub signs a commit that an App makes through the API without naming an author or a committer. */
final class SignedCommits {

    private SignedCommits() {}

    static Optional<byte[]> sign(Grant grant, Forge.Unsigned commit) throws IOException {
        JsonNode made = grant.api()
                .send(
                        "POST",
                        grant.path("/git/commits"),
                        Map.of("message", commit.message(), "tree", commit.tree(), "parents", commit.parents()));
        return rebuild(
                made.path("sha").asString(""),
                made.at("/verification/payload").asString(""),
                made.at("/verification/signature").asString(""));
    }

    /** The object with this id, from what was signed and its signature. No ref holds it yet, so it cannot be fetched. */
    static Optional<byte[]> rebuild(String id, String payload, String signature) {
        int endOfHeaders = payload.indexOf("\n\n");
        if (endOfHeaders < 0 || signature.isBlank()) {
            return Optional.empty();
        }
        // Git drops a signature's last line break, and GitHub keeps it as an empty line. The id tells which it was.
        return Stream.of(signature.stripTrailing() + "\n", signature.stripTrailing(), signature)
                .map(text -> payload.substring(0, endOfHeaders) + "\ngpgsig " + text.replace("\n", "\n ")
                        + payload.substring(endOfHeaders))
                .map(text -> text.getBytes(UTF_8))
                .filter(object -> idOf(object).equals(id))
                .findFirst();
    }

    private static String idOf(byte[] commit) {
        try (ObjectInserter.Formatter formatter = new ObjectInserter.Formatter()) {
            return formatter.idFor(Constants.OBJ_COMMIT, commit).name();
        }
    }
}
