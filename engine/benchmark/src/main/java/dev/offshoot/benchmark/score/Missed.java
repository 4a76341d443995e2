package dev.offshoot.benchmark.score;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jacoco.core.analysis.Analyzer;
import org.jacoco.core.analysis.CoverageBuilder;
import org.jacoco.core.analysis.ICounter;
import org.jacoco.core.analysis.ILine;
import org.jacoco.core.analysis.ISourceFileCoverage;
import org.jacoco.core.tools.ExecFileLoader;

/**
 * The branches and lines of changed code that tests miss.
 *
 * @param bySource how many of both, by the path of each source that has any
 */
public record Missed(int branches, int lines, Map<String, Integer> bySource) {
    /** By JaCoCo's analysis of some classes and of what its agent recorded. */
    public static Missed of(Path classes, List<Path> recordings, Map<String, Set<Integer>> changed) throws IOException {
        var loader = new ExecFileLoader();
        for (Path recording : recordings) {
            loader.load(recording.toFile());
        }
        var coverage = new CoverageBuilder();
        new Analyzer(loader.getExecutionDataStore(), coverage).analyzeAll(classes.toFile());
        int branches = 0;
        int lines = 0;
        Map<String, Integer> bySource = new TreeMap<>();
        for (ISourceFileCoverage source : coverage.getSourceFiles()) {
            String path = source.getPackageName() + "/" + source.getName();
            for (int number : changed.getOrDefault(path, Set.of())) {
                ILine line = source.getLine(number);
                int missed = line.getStatus() == ICounter.NOT_COVERED ? 1 : 0;
                branches += line.getBranchCounter().getMissedCount();
                lines += missed;
                bySource.merge(path, missed + line.getBranchCounter().getMissedCount(), Integer::sum);
            }
        }
        bySource.values().removeIf(count -> count == 0);
        return new Missed(branches, lines, bySource);
    }

    public int total() {
        return branches + lines;
    }
}
