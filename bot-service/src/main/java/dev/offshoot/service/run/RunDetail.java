package dev.offshoot.service.run;

import dev.offshoot.model.ChangedFile;
import dev.offshoot.model.GoalResult;
import dev.offshoot.model.Moment;
import dev.offshoot.model.Report;
import dev.offshoot.service.git.Mirror;
import dev.offshoot.service.review.StoredJson;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The bulky part of what a run's page shows. */
@Entity
public class RunDetail {
    private static final int MOST_SOURCE_CHARS = 4 << 20;

    /** {@code sources} has the text of the changed files by path, as far as there is room; those with goals come first. */
    public record Coverage(List<ChangedFile> changes, List<Moment> timeline, Map<String, String> sources) {
        static Coverage of(Report report, Mirror mirror) throws IOException {
            Map<String, String> sources = new HashMap<>();
            int size = 0;
            for (String path : Stream.concat(
                            report.goals().stream().map(GoalResult::path),
                            report.changes().stream().map(ChangedFile::path))
                    .distinct()
                    .toList()) {
                Optional<String> text = size < MOST_SOURCE_CHARS ? mirror.text(report.head(), path) : Optional.empty();
                text.ifPresent(found -> sources.put(path, found));
                size += text.map(String::length).orElse(0);
            }
            return new Coverage(report.changes(), report.timeline(), sources);
        }
    }

    @Id
    private long runId;

    private String log = "";
    private @Nullable String coverage;

    protected RunDetail() {}

    RunDetail(long runId) {
        this.runId = runId;
    }

    /** The engine's progress, which names no value. */
    public String log() {
        return log;
    }

    public Coverage coverage() {
        return coverage == null
                ? new Coverage(List.of(), List.of(), Map.of())
                : StoredJson.read(coverage, Coverage.class);
    }

    RunDetail withLog(String text) {
        log = text;
        return this;
    }

    RunDetail withCoverage(Coverage found) {
        coverage = StoredJson.write(found);
        return this;
    }
}
