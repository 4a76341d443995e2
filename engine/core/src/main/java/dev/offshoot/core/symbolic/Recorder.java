package dev.offshoot.core.symbolic;

import dev.offshoot.core.problem.OffshootException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Writes questions down for {@link Replay}, in one file for each Z3 context, and the calls that have no model. */
final class Recorder {
    private final Path folder;
    private final Map<String, Integer> unmodelled = new TreeMap<>();
    private @Nullable Path file;

    Recorder(Path folder) {
        try {
            this.folder = Files.createDirectories(folder);
        } catch (IOException e) {
            throw unwritable(folder, e);
        }
    }

    void write(Recorded question) {
        try {
            if (file == null) {
                file = Files.createTempFile(folder, "queries-", Replay.EXTENSION);
            }
            Files.writeString(file, question.toLine(), StandardOpenOption.APPEND);
        } catch (IOException e) {
            throw unwritable(folder, e);
        }
    }

    synchronized void count(Trace.Log log) {
        log.unmodelled().forEach((method, calls) -> unmodelled.merge(method, calls, Integer::sum));
        try {
            Files.write(
                    folder.resolve("unmodelled.txt"),
                    unmodelled.entrySet().stream()
                            .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                            .map(method -> method.getValue() + "\t" + method.getKey())
                            .toList());
        } catch (IOException e) {
            throw unwritable(folder, e);
        }
    }

    /** The next question begins a new file. */
    void endFile() {
        file = null;
    }

    private static OffshootException unwritable(Path folder, IOException cause) {
        return new OffshootException(
                OffshootException.Kind.USAGE,
                "Cannot record queries in " + folder + " (" + cause + "). Give a folder that can be written to.",
                cause);
    }
}
