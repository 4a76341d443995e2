package dev.offshoot.service.engine;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads what the engine prints. Its summary can hold true values, so no page shows more than these few lines. */
record EngineLog(Path file) {

    private static final int WINDOW_BYTES = 64 << 10;
    private static final int MAX_LINE = 500;
    private static final Pattern STAGE = Pattern.compile(" ?\\d+:\\d\\d {2}(.*)");
    private static final String PROBLEM = "offshoot: ";

    List<String> stages() {
        return lines().map(STAGE::matcher)
                .filter(Matcher::matches)
                .map(stage -> stage.group(1))
                .toList();
    }

    /** The engine's own account of why it stopped. */
    Optional<String> problem() {
        return lines().filter(line -> line.startsWith(PROBLEM))
                .map(line -> line.substring(PROBLEM.length()))
                .reduce((earlier, later) -> later);
    }

    private Stream<String> lines() {
        try (InputStream in = Files.newInputStream(file)) {
            in.skipNBytes(Math.max(0, Files.size(file) - WINDOW_BYTES));
            String text = new String(in.readNBytes(WINDOW_BYTES), Charset.defaultCharset());
            return text.substring(0, text.lastIndexOf('\n') + 1)
                    .lines()
                    .map(line ->
                            line.substring(0, Math.min(line.length(), MAX_LINE)).replaceAll("\\p{Cntrl}", " "));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
