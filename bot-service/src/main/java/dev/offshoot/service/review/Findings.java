package dev.offshoot.service.review;

import dev.offshoot.model.NewTest;
import dev.offshoot.model.Report;
import dev.offshoot.service.git.Mirror;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.eclipse.jgit.diff.Edit;
import org.eclipse.jgit.diff.HistogramDiff;
import org.eclipse.jgit.diff.RawText;
import org.eclipse.jgit.diff.RawTextComparator;

/**
 * What a run found, with the code that its tests reach.
 *
 * @param sources the text of the files that {@link #linesOf} names, and of killed mutants, by path
 * @param changed the lines of product code that the change touched, by path; empty unless a test is updated
 */
public record Findings(Report report, Map<String, String> sources, Map<String, Set<Integer>> changed) {

    private static final int MAX_SOURCE_CHARS = 16 << 20;
    private static final int MAX_CHANGED_FILES = 10;

    public static Findings of(Report report, Mirror mirror) throws IOException {
        var findings = new Findings(report, new HashMap<>(), changedLines(report, mirror));
        int size = 0;
        for (NewTest test : report.tests()) {
            Set<String> paths = new TreeSet<>(findings.linesOf(test).keySet());
            report.mutants().stream()
                    .filter(mutant -> test.kills().contains(mutant.id()))
                    .forEach(mutant -> paths.add(mutant.path()));
            for (String path : paths) {
                if (!findings.sources.containsKey(path) && size < MAX_SOURCE_CHARS) {
                    String text = mirror.text(report.head(), path).orElse("");
                    findings.sources.put(path, text);
                    size += text.length();
                }
            }
        }
        return findings;
    }

    /** The lines to read beside a test, by path: its goals and the places of its mutants, or for an update the change. */
    public Map<String, Set<Integer>> linesOf(NewTest test) {
        if (test.form() == NewTest.Form.UPDATE) {
            return new TreeMap<>(changed);
        }
        Map<String, Set<Integer>> lines = new TreeMap<>();
        report.goals().stream()
                .filter(goal -> test.goals().contains(goal.id()))
                .forEach(goal -> lines.computeIfAbsent(goal.path(), path -> new TreeSet<>())
                        .add(goal.line()));
        if (lines.isEmpty()) {
            report.mutants().stream()
                    .filter(mutant -> test.kills().contains(mutant.id()))
                    .forEach(mutant -> lines.computeIfAbsent(mutant.path(), path -> new TreeSet<>())
                            .add(mutant.line()));
        }
        return lines;
    }

    private static Map<String, Set<Integer>> changedLines(Report report, Mirror mirror) throws IOException {
        Map<String, Set<Integer>> changed = new TreeMap<>();
        if (report.updates().isEmpty() || !report.base().matches("[0-9a-f]{40}") || !mirror.has(report.base())) {
            return changed;
        }
        for (String path : mirror.changedPaths(report.base(), report.head())) {
            if (path.endsWith(".java") && !("/" + path).contains("/src/test/") && changed.size() < MAX_CHANGED_FILES) {
                var before = new RawText(mirror.read(report.base(), path).orElse(new byte[0]));
                var after = new RawText(mirror.read(report.head(), path).orElse(new byte[0]));
                for (Edit edit : new HistogramDiff().diff(RawTextComparator.WS_IGNORE_ALL, before, after)) {
                    // Where lines were only removed, the one that now follows stands for them.
                    IntStream.rangeClosed(
                                    edit.getBeginB() + 1,
                                    Math.min(after.size(), Math.max(edit.getEndB(), edit.getBeginB() + 1)))
                            .forEach(line -> changed.computeIfAbsent(path, any -> new TreeSet<>())
                                    .add(line));
                }
            }
        }
        return changed;
    }
}
