package dev.offshoot.core.pipeline;

import dev.offshoot.core.bytecode.Program;
import dev.offshoot.core.execution.Worker;
import dev.offshoot.core.execution.Workers;
import dev.offshoot.core.goal.Goal;
import dev.offshoot.core.goal.Goals;
import dev.offshoot.core.instrument.Overlay;
import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.verify.Suite;
import dev.offshoot.model.NewTest;
import dev.offshoot.worker.probe.Mutants;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Runs carried tests against the mutants that they killed, where the code around those has changed since.
 *
 * @param settled the ids of the mutants around which nothing has
 */
record DoubtedKills(GenerationInput in, Program program, Goals open, Set<String> settled) {

    /** The suite's tests, less the kills that fail or that there is no time for. */
    List<NewTest> checkedIn(Suite suite, Deadline deadline) {
        if (suite.tests().stream().allMatch(test -> settled.containsAll(test.kills()))) {
            return suite.tests();
        }
        try (Worker worker = workerFor(suite)) {
            return suite.tests().stream()
                    .map(test -> checked(test, suite.namesOf(test), worker, deadline))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private NewTest checked(NewTest test, List<String> names, Worker worker, Deadline deadline) {
        List<Goal> doubted = open.all().stream()
                .filter(goal -> test.kills().contains(goal.id()) && !settled.contains(goal.id()))
                .toList();
        Map<Integer, List<String>> plan = new LinkedHashMap<>();
        // A test that fails here with no mutant would seem to kill them all.
        plan.put(Mutants.NONE, names);
        doubted.forEach(mutant -> plan.put(mutant.index(), names));
        Map<Integer, Boolean> failed = worker.screen(plan, deadline);
        Set<String> lost = doubted.stream()
                .filter(mutant ->
                        failed.getOrDefault(Mutants.NONE, true) || !failed.getOrDefault(mutant.index(), false))
                .map(Goal::id)
                .collect(Collectors.toSet());
        return test.withKills(
                test.kills().stream().filter(id -> !lost.contains(id)).toList());
    }

    private Worker workerFor(Suite suite) throws IOException {
        Path scratch = Files.createTempDirectory(in.scratch(), "kills");
        Path overlay = Files.createDirectory(scratch.resolve("overlay"));
        Overlay.write(program, open, overlay);
        return new Workers(
                        in.sandbox(),
                        in.project(),
                        suite.module(),
                        overlay,
                        scratch.resolve("shells"),
                        scratch,
                        List.of(suite.classes()))
                .fast();
    }
}
