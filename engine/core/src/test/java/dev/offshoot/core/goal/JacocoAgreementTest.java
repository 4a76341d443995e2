package dev.offshoot.core.goal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.sandbox.Jars;
import dev.offshoot.model.GoalResult.Kind;
import java.io.IOException;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.eclipse.jgit.lib.Repository;
import org.jacoco.core.analysis.Analyzer;
import org.jacoco.core.analysis.CoverageBuilder;
import org.jacoco.core.analysis.ILine;
import org.jacoco.core.analysis.ISourceFileCoverage;
import org.jacoco.core.data.ExecutionData;
import org.jacoco.core.data.ExecutionDataStore;
import org.jacoco.core.internal.data.CRC64;
import org.junit.Assert;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.tree.ClassNode;

class JacocoAgreementTest {
    @TempDir
    Path root;

    private record Counts(int lines, int coveredLines, int branches, int coveredBranches) {
        Counts plus(Counts other) {
            return new Counts(
                    lines + other.lines,
                    coveredLines + other.coveredLines,
                    branches + other.branches,
                    coveredBranches + other.coveredBranches);
        }
    }

    @Test
    void countsWhatJacocoCountsInEveryConstruct() throws IOException {
        assertAgrees(Subject.fixture(root, "Constructs"), 40);
    }

    @Test
    void countsWhatJacocoCountsInSubroutines() throws IOException {
        assertAgrees(Subroutines.subject(root), 40);
    }

    @Test
    void countsWhatJacocoCountsInALibraryForJava5() throws IOException {
        assertAgrees(Subject.unpacked(root, Jars.of(Assert.class), "org/junit"), 3);
    }

    @Test
    void countsWhatJacocoCountsInALibraryForJava17() throws IOException {
        assertAgrees(Subject.unpacked(root, Jars.of(Repository.class), "org/eclipse/jgit/lib"), 3);
    }

    static void assertAgrees(Subject subject, int rounds) throws IOException {
        assertThat(subject.goals().all()).isNotEmpty().extracting(Goal::id).doesNotHaveDuplicates();
        Random random = new Random(1);
        for (int round = 1; round <= rounds; round++) {
            Map<String, boolean[]> probes = new HashMap<>();
            for (ClassNode type : subject.program().classes()) {
                boolean[] fired = new boolean[subject.program().bytesOf(type.name).length];
                for (int id = 0; id < fired.length; id++) {
                    fired[id] = random.nextInt(rounds + 1) < round;
                }
                probes.put(type.name, fired);
            }
            Map<String, Counts> ours = ourCounts(subject.goals(), probes);
            Map<String, Counts> theirs = jacocoCounts(subject, probes);
            theirs.forEach((line, counts) -> assertThat(ours.get(line)).as(line).isEqualTo(counts));
            assertThat(ours.size()).isEqualTo(theirs.size());
        }
    }

    private static Map<String, Counts> ourCounts(Goals goals, Map<String, boolean[]> probes) {
        BitSet covered = goals.coveredBy(probes);
        Map<String, Counts> counts = new HashMap<>();
        for (Goal goal : goals.all()) {
            int hit = covered.get(goal.index()) ? 1 : 0;
            Counts one = goal.kind() == Kind.LINE ? new Counts(1, hit, 0, 0) : new Counts(0, 0, 1, hit);
            counts.merge(goal.path() + ":" + goal.line(), one, Counts::plus);
        }
        return counts;
    }

    private static Map<String, Counts> jacocoCounts(Subject subject, Map<String, boolean[]> probes) throws IOException {
        ExecutionDataStore store = new ExecutionDataStore();
        CoverageBuilder report = new CoverageBuilder();
        for (Map.Entry<String, boolean[]> entry : probes.entrySet()) {
            byte[] bytes = subject.program().bytesOf(entry.getKey());
            store.put(new ExecutionData(CRC64.classId(bytes), entry.getKey(), entry.getValue()));
            new Analyzer(store, report).analyzeClass(bytes, entry.getKey());
        }
        Map<String, Counts> counts = new HashMap<>();
        for (ISourceFileCoverage file : report.getSourceFiles()) {
            String path =
                    "src/" + (file.getPackageName().isEmpty() ? "" : file.getPackageName() + "/") + file.getName();
            for (int number = file.getFirstLine(); number <= file.getLastLine(); number++) {
                ILine line = file.getLine(number);
                if (line.getInstructionCounter().getTotalCount() > 0) {
                    counts.put(
                            path + ":" + number,
                            new Counts(
                                    1,
                                    Math.min(1, line.getInstructionCounter().getCoveredCount()),
                                    line.getBranchCounter().getTotalCount(),
                                    line.getBranchCounter().getCoveredCount()));
                }
            }
        }
        return counts;
    }
}
