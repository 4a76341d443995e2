package dev.offshoot.core.verify;

import dev.offshoot.core.bytecode.Program;
import dev.offshoot.core.change.Change;
import dev.offshoot.core.goal.Goals;
import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.problem.OffshootException;
import dev.offshoot.core.project.BuildModule;
import dev.offshoot.core.project.Project;
import dev.offshoot.core.sandbox.Sandbox;
import dev.offshoot.model.Framework;
import dev.offshoot.worker.verify.VerifierMain.Luck;
import dev.offshoot.worker.verify.VerifierMain.Mode;
import dev.offshoot.worker.verify.hook.Asserted;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Runs existing test classes in a fresh JVM, for what their assertions are given. */
public record ValueRuns(Sandbox sandbox, Project project, BuildModule module, Path scratch) {

    /**
     * The entries of {@link Asserted}.
     *
     * @param watched test classes that stand in front of the module's own
     */
    public List<String> of(List<String> testClasses, Path watched) {
        Goals none = Goals.inChange(project, Program.of(List.of()), new Change(Map.of()));
        var jvm = new FreshJvm(
                new FreshJvm.Place(sandbox, project, module, none, scratch), List.of(watched), List.of(), Luck.USUAL);
        List<Result> results = jvm.run(
                testClasses.stream()
                        .map(name -> new PlanStep(Mode.VALUES, "", Framework.JUPITER, name, ""))
                        .toList(),
                Deadline.never());
        List<String> entries = new ArrayList<>();
        for (int i = 0; i < results.size(); i++) {
            Result result = results.get(i);
            if (result.ending() == Result.Ending.NO_JVM) {
                throw OffshootException.build("The tests of " + module.name() + " do not start on " + project.javaHome()
                        + ": " + result.message() + ". Check the options that the build gives their JVM.");
            }
            entries.addAll(
                    result.passed()
                            ? result.details()
                            : List.of(String.join(
                                    Asserted.SEPARATOR, testClasses.get(i), Asserted.END, result.message())));
        }
        return entries;
    }
}
