package dev.offshoot.core.parent;

import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.project.Project;
import dev.offshoot.core.verify.Result;
import dev.offshoot.core.verify.Suite;
import dev.offshoot.core.verify.Verifier;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.TestFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** New values for the existing tests that pass on the parent and now fail on a literal. They are yet to be verified. */
public record Updates(List<TestFile> files, List<NewTest> tests) {
    public static final Updates NONE = new Updates(List.of(), List.of());

    private static final int MOST = 50;

    /** Takes the tests that fail on the head, as {@code Class#method}. */
    public static Updates of(
            Set<String> failing, Project project, Verifier verifier, Parent parent, Deadline deadline) {
        List<BrokenTest> broken = new ArrayList<>();
        for (String name : new TreeSet<>(failing)) {
            String[] parts = name.split("#", 2);
            if (parent.exists() && parts.length == 2 && broken.size() < MOST) {
                BrokenTest.find("u" + (broken.size() + 1), project, parts[0], parts[1])
                        .ifPresent(broken::add);
            }
        }
        if (broken.isEmpty()) {
            return NONE;
        }
        List<TestFile> files =
                broken.stream().map(BrokenTest::testFile).distinct().toList();
        Map<String, Result> before = new HashMap<>();
        Map<String, Result> now = new HashMap<>();
        for (Suite suite : verifier.compile(
                files, broken.stream().map(BrokenTest::observer).toList(), deadline)) {
            Map<String, Result> results = parent.run(suite, deadline);
            before.putAll(results);
            if (results.values().stream().anyMatch(Updates::isClean)) {
                now.putAll(suite.runOnce(List.of(), deadline));
            }
        }
        List<NewTest> tests = new ArrayList<>();
        for (BrokenTest test : broken) {
            Result old = before.get(test.id());
            Result current = now.get(test.id());
            if (old != null
                    && isClean(old)
                    && current != null
                    && current.passed()
                    && current.details().stream()
                            .noneMatch(value -> value.contains(project.root().toString()))) {
                test.updated(current.details()).ifPresent(tests::add);
            }
        }
        return new Updates(files, tests);
    }

    private static boolean isClean(Result result) {
        return result.passed() && result.details().isEmpty();
    }
}
