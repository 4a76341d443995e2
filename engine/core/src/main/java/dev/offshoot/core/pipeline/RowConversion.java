package dev.offshoot.core.pipeline;

import dev.offshoot.core.goal.Goals;
import dev.offshoot.core.patch.TestWriter;
import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.problem.Progress;
import dev.offshoot.core.verify.Verifier;
import dev.offshoot.model.NewTest;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns verified methods into rows of parameterized tests, where the rows pass too. */
record RowConversion(TestWriter writer, Verifier verifier, Goals goals, Progress progress) {

    /**
     * The same tests in the same order. A row runs with all the others of its test, so only the method that it replaces
     * shows what it covers alone.
     */
    List<NewTest> apply(List<NewTest> tests) {
        List<NewTest> rows =
                tests.stream().flatMap(test -> writer.asRows(test).stream()).toList();
        if (rows.isEmpty()) {
            return tests;
        }
        progress.stage("Verifying the tests that can be rows");
        Map<String, BitSet> covered =
                verifier.measure(writer.files(), rows, Deadline.never()).covered();
        return tests.stream()
                .map(test -> writer.asRows(test)
                        .filter(row -> covers(covered.get(row.id()), test))
                        .orElse(test))
                .toList();
    }

    private boolean covers(@Nullable BitSet covered, NewTest test) {
        return covered != null && Harvest.idsOf(covered, goals).containsAll(test.goals());
    }
}
