package dev.offshoot.service.forge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectInserter;

/**
 * A commit as a forge's API describes it. No ref holds it, so it cannot be fetched.
 *
 * @param payload the text that was signed
 */
public record SignedCommit(String id, String payload, String signature) {
    /** The git object; empty unless that has the id. */
    public Optional<byte[]> bytes() {
        int endOfHeaders = payload.indexOf("\n\n");
        if (endOfHeaders < 0 || signature.isBlank()) {
            return Optional.empty();
        }
        // Git drops a signature's last line break, and GitHub keeps it as an empty line. The id tells which it was.
        return Stream.of(signature.stripTrailing() + "\n", signature.strip(), signature)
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
