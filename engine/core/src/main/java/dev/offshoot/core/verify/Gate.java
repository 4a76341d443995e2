package dev.offshoot.core.verify;

import dev.offshoot.core.bytecode.ClassNames;
import dev.offshoot.core.tool.BuildResult;
import dev.offshoot.core.tool.BuildTool;
import dev.offshoot.model.Miss;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Patch;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Admits tests in batches, each only after the build has passed with it and with all admitted before. A batch that fails
 * loses the tests that the build points at; when it points at none, the batch is halved.
 */
final class Gate {
    private static final int MOST_BUILDS = 16;

    private final BuildTool buildTool;
    private final TestSources sources;
    private final Set<String> failedBefore;
    private final Set<NewTest> admitted = new HashSet<>();
    private final Map<String, Miss> rejected = new LinkedHashMap<>();
    private final List<BuildResult.Complaint> complaints = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private final Deque<List<NewTest>> batches = new ArrayDeque<>();
    private BuildTool.Depth depth = BuildTool.Depth.EVERYTHING;
    private boolean baselineKnown;
    private int builds;

    Gate(BuildTool buildTool, TestSources sources, Set<String> failedBefore) {
        this.buildTool = buildTool;
        this.sources = sources;
        this.failedBefore = new HashSet<>(failedBefore);
    }

    /** @param known the ids of those that an earlier build has passed with */
    Verifier.Admission admit(List<NewTest> tests, Set<String> known) throws IOException {
        admitted.addAll(only(tests, test -> known.contains(test.id())));
        retry(only(tests, test -> !known.contains(test.id())));
        while (!batches.isEmpty() && builds < MOST_BUILDS) {
            List<NewTest> batch = batches.pop();
            attempt(batch, only(tests, test -> admitted.contains(test) || batch.contains(test)));
        }
        batches.forEach(batch -> reject(batch, "it could not be told apart from a test that fails there"));
        return new Verifier.Admission(only(tests, admitted::contains), rejected, notes, complaints);
    }

    private void attempt(List<NewTest> batch, List<NewTest> together) throws IOException {
        Patch patch = sources.patch(together);
        BuildResult check = check(patch, together);
        complaints.addAll(check.complaints());
        blame(patch, check, batch);
        String trouble = trouble(check);
        List<NewTest> rest = only(batch, test -> !rejected.containsKey(test.id()));
        if (rest.size() < batch.size()) {
            retry(rest);
        } else if (trouble == null) {
            admitted.addAll(batch);
        } else if (!baselineKnown && learnBaseline(together, check)) {
            if (trouble(check) == null) {
                admitted.addAll(batch);
            } else {
                retry(batch);
            }
        } else if (batch.size() == 1) {
            reject(batch, trouble);
        } else {
            split(batch, check);
        }
    }

    private BuildResult check(Patch patch, List<NewTest> tests) throws IOException {
        Set<String> classes = new TreeSet<>();
        tests.forEach(test -> sources.classesRunning(test).forEach(name -> classes.add(ClassNames.topLevel(name))));
        builds++;
        try {
            sources.write(patch);
            return buildTool.check(
                    classes, patch.paths().stream().map(sources::resolve).collect(Collectors.toSet()), depth);
        } finally {
            sources.restore(patch);
        }
    }

    private void blame(Patch patch, BuildResult check, List<NewTest> batch) {
        for (String path : patch.paths()) {
            for (BuildResult.Complaint complaint : check.complaints()) {
                if (complaint.file().equals(sources.resolve(path))) {
                    reject(
                            Blame.forComplaint(patch, batch, path, complaint),
                            "a check refused it (" + complaint.message() + ")");
                }
            }
        }
        Set<String> ofBatch =
                batch.stream().flatMap(test -> namesOf(test).stream()).collect(Collectors.toSet());
        for (NewTest test : batch) {
            List<String> names = namesOf(test);
            // Some versions of Surefire report a class by its display name.
            boolean ran = check.passed().stream()
                    .anyMatch(name -> ofBatch.contains(name) ? names.contains(name) : name.endsWith("#" + test.name()));
            if (sources.isOn(test) && names.stream().anyMatch(check.failed()::containsKey)) {
                reject(List.of(test), "it fails");
            } else if (sources.isOn(test) && !ran && buildTool.runsTests() && trouble(check) == null) {
                reject(List.of(test), "it is not run");
            }
        }
    }

    private List<String> namesOf(NewTest test) {
        return sources.classesRunning(test).stream()
                .map(className -> className + "#" + test.name())
                .toList();
    }

    private @Nullable String trouble(BuildResult check) {
        if (check.broken() != null) {
            return "a step fails with it (" + check.broken() + ")";
        }
        return check.failed().keySet().stream()
                .filter(name -> !failedBefore.contains(name))
                .sorted()
                .findFirst()
                .map(name -> "it makes " + name.replaceFirst("#$", "") + " fail")
                .orElse(null);
    }

    /** Builds with no new test, and tells whether that explains some of the trouble. */
    private boolean learnBaseline(List<NewTest> tests, BuildResult troubled) throws IOException {
        baselineKnown = true;
        BuildResult baseline = check(sources.patch(List.of()), only(tests, test -> !sources.isNew(test.path())));
        boolean learnt = false;
        for (String name : baseline.failed().keySet()) {
            if (failedBefore.add(name)) {
                notes.add(name.replaceFirst("#$", "") + " fails in the project's own build, also without new tests.");
                learnt |= troubled.failed().containsKey(name);
            }
        }
        if (baseline.broken() == null) {
            return learnt;
        }
        // A build that came from the cache has not met this commit's own faults of style.
        Optional<String> leftOut = buildTool.leaveOutWhatFailed();
        if (leftOut.isPresent()) {
            baselineKnown = false;
            notes.add(leftOut.get());
        } else if (depth == BuildTool.Depth.EVERYTHING) {
            depth = BuildTool.Depth.TESTS;
            baselineKnown = false;
            notes.add("With no network the whole build fails without new tests too, so it was run only as far as the"
                    + " tests: " + baseline.broken() + ".");
        } else {
            reject(tests, "nothing passes with no network (" + baseline.broken() + ")");
        }
        return true;
    }

    /** Sets apart the files that the build named, if that is a start; else halves. */
    private void split(List<NewTest> batch, BuildResult check) {
        List<NewTest> suspects = only(batch, test -> isNamedBy(check, test));
        if (suspects.isEmpty() || suspects.size() == batch.size()) {
            suspects = batch.subList(batch.size() / 2, batch.size());
        }
        Set<NewTest> later = Set.copyOf(suspects);
        retry(suspects);
        retry(only(batch, test -> !later.contains(test)));
    }

    private boolean isNamedBy(BuildResult check, NewTest test) {
        return check.complaints().stream()
                        .anyMatch(complaint -> complaint.file().equals(sources.resolve(test.path())))
                || check.failed().keySet().stream()
                        .filter(name -> !failedBefore.contains(name))
                        .anyMatch(name -> name.startsWith(test.className() + "#"));
    }

    private void retry(List<NewTest> tests) {
        List<NewTest> open = only(tests, test -> !rejected.containsKey(test.id()));
        if (!open.isEmpty()) {
            batches.push(open);
        }
    }

    private void reject(List<NewTest> tests, String why) {
        only(tests, test -> !admitted.contains(test))
                .forEach(test -> rejected.putIfAbsent(test.id(), Rejections.inBuild(why)));
    }

    private static List<NewTest> only(List<NewTest> tests, Predicate<NewTest> condition) {
        return tests.stream().filter(condition).toList();
    }
}
