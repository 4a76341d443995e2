package dev.offshoot.core.git;

import static dev.offshoot.core.problem.OffshootException.usage;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jgit.diff.RawText;
import org.eclipse.jgit.diff.RawTextComparator;
import org.eclipse.jgit.merge.MergeAlgorithm;
import org.eclipse.jgit.merge.MergeFormatter;
import org.eclipse.jgit.merge.MergeResult;

/** The one place that changes the user's files. The index is left alone. */
public final class WorkTree {
    private WorkTree() {}

    /**
     * Merges new versions of the head's files with whatever the user has edited since: all of them, or none.
     *
     * @param patchFile named in the message when it is none
     */
    public static void apply(Revisions revisions, Map<String, byte[]> patched, Path patchFile) throws IOException {
        Path top = revisions.workTree().orElseThrow();
        Map<Path, byte[]> merged = new LinkedHashMap<>();
        for (Map.Entry<String, byte[]> entry : patched.entrySet()) {
            Path file = top.resolve(entry.getKey());
            Optional<byte[]> committed = revisions.read(entry.getKey());
            Optional<byte[]> result = Optional.empty();
            if (committed.isEmpty() && !Files.exists(file)) {
                result = Optional.of(entry.getValue());
            } else if (Files.isRegularFile(file)) {
                result = merge(committed.orElse(new byte[0]), Files.readAllBytes(file), entry.getValue());
            }
            merged.put(
                    file,
                    result.orElseThrow(() -> usage("Nothing was applied, because " + entry.getKey()
                            + " has changed where the new tests go: stash your changes, then run git apply "
                            + patchFile)));
        }
        for (Map.Entry<Path, byte[]> file : merged.entrySet()) {
            Files.createDirectories(file.getKey().resolveSibling(".").normalize());
            Files.write(file.getKey(), file.getValue());
        }
    }

    private static Optional<byte[]> merge(byte[] committed, byte[] working, byte[] patched) throws IOException {
        // Git may have checked the file out with other line ends than it stores.
        boolean converted = hasCrLf(working) && !hasCrLf(committed);
        MergeResult<RawText> result = new MergeAlgorithm()
                .merge(
                        RawTextComparator.DEFAULT,
                        new RawText(converted ? withCrLf(committed) : committed),
                        new RawText(working),
                        new RawText(converted ? withCrLf(patched) : patched));
        if (result.containsConflicts()) {
            return Optional.empty();
        }
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        new MergeFormatter().formatMerge(out, result, List.of("commit", "yours", "new"), ISO_8859_1);
        return Optional.of(out.toByteArray());
    }

    private static boolean hasCrLf(byte[] bytes) {
        return new String(bytes, ISO_8859_1).contains("\r\n");
    }

    private static byte[] withCrLf(byte[] bytes) {
        return new String(bytes, ISO_8859_1).replace("\n", "\r\n").getBytes(ISO_8859_1);
    }
}
