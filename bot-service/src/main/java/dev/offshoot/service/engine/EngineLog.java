package dev.offshoot.service.engine;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads what the engine prints. Its summary can hold true values, so no page shows more than the progress before that. */
record EngineLog(Path file) {
    private static final int WINDOW_BYTES = 64 << 10;
    private static final int MAX_LINE = 500;
    private static final int LINES_OF_A_BUILD = 60;
    private static final Pattern STAGE = Pattern.compile(" ?\\d+:\\d\\d {2}(.*)");
    private static final Pattern DETAIL =
            Pattern.compile(" {9}(\\d+ of \\d+|The last build|From the last run:) [\\w ,.:-]*");
    private static final String PROBLEM = "offshoot: ";

    /** Up to the empty line that the summary starts with. */
    Engine.Progress progress() {
        List<String> lines = lines(file, true)
                .dropWhile(STAGE.asMatchPredicate().negate())
                .takeWhile(line -> !line.isEmpty())
                .filter(STAGE.asMatchPredicate().or(DETAIL.asMatchPredicate()))
                .toList();
        return new Engine.Progress(
                lines.stream()
                        .map(STAGE::matcher)
                        .filter(Matcher::matches)
                        .map(stage -> stage.group(1))
                        .toList(),
                String.join("\n", lines));
    }

    /** The engine's own account of why it stopped. */
    Optional<String> problem() {
        return lines(file, false)
                .filter(line -> line.startsWith(PROBLEM))
                .map(line -> line.substring(PROBLEM.length()))
                .reduce((earlier, later) -> later);
    }

    /** The last lines of a build's output. The first build comes before any test is made, so it holds no value. */
    static String endOf(Path buildLog) {
        List<String> lines = Files.isRegularFile(buildLog, LinkOption.NOFOLLOW_LINKS)
                ? lines(buildLog, false).toList()
                : List.of();
        return String.join("\n", lines.subList(Math.max(0, lines.size() - LINES_OF_A_BUILD), lines.size()));
    }

    private static Stream<String> lines(Path file, boolean fromTheStart) {
        try (InputStream in = Files.newInputStream(file)) {
            in.skipNBytes(fromTheStart ? 0 : Math.max(0, Files.size(file) - WINDOW_BYTES));
            String text = new String(in.readNBytes(WINDOW_BYTES), Charset.defaultCharset());
            return text.substring(0, text.lastIndexOf('\n') + 1)
                    .lines()
                    .map(line -> line.replaceAll("\u001b\\[[\\d;]*m", "").replaceAll("\\p{Cntrl}", " "))
                    .map(line -> line.substring(0, Math.min(line.length(), MAX_LINE)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
