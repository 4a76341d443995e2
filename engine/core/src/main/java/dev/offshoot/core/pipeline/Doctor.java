package dev.offshoot.core.pipeline;

import dev.offshoot.core.cache.Cache;
import dev.offshoot.core.change.Changes;
import dev.offshoot.core.detect.BuildOptions;
import dev.offshoot.core.detect.Builder;
import dev.offshoot.core.detect.JdkChoice;
import dev.offshoot.core.detect.Survey;
import dev.offshoot.core.git.Revisions;
import dev.offshoot.core.problem.OffshootException;
import dev.offshoot.core.problem.Progress;
import dev.offshoot.core.project.BuildModule;
import dev.offshoot.core.project.Project;
import dev.offshoot.core.seed.TestClasses;
import dev.offshoot.isolation.Jdk;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;

/** Says what was detected of a project, by the same steps as a run takes before its search. */
public record Doctor(Machine machine, Progress progress) {
    private static final Map<String, String> FRAMEWORKS = new TreeMap<>(Map.of(
            "junit-jupiter-api.*|junit-platform-console.*", "JUnit Jupiter",
            "junit-4.*", "JUnit 4",
            "junit-3.*", "JUnit 3",
            "testng.*", "TestNG"));

    /**
     * Tells each finding as it is made, so that those before a failure are not lost.
     *
     * @param findings takes a topic and what was found on it
     * @throws OffshootException with what would stop a run
     */
    public void examine(
            Path directory, BuildOptions options, boolean builds, Path out, BiConsumer<String, String> findings)
            throws IOException {
        Revisions revisions = Revisions.ofHead(directory, null);
        try (Scratch scratch = new Scratch(machine.temporaryFolder())) {
            var builder = new Builder(
                    machine.site(scratch.folder("build"), out, Cache.NONE, progress), revisions, options, Set.of());
            if (builds) {
                builder.requireItsJdk();
            }
            findings.accept(
                    "Commit",
                    revisions.head().substring(0, 8)
                            + (revisions.hasUncommittedCode() ? "; uncommitted changes are not looked at" : ""));
            describe(builder.survey(), findings);
            builder.requireItsTool();
            if (builds) {
                var unused = new OutputFolder(out);
                Builder.Ready ready = builder.build();
                List<String> notes = new ArrayList<>(ready.notes());
                notes.removeAll(builder.survey().notes());
                describe(ready.project(), findings, notes);
                Notes.listing(
                        notes, "Only Java gets tests, so these are skipped: ", Changes.inOtherLanguages(revisions));
                notes.forEach(note -> findings.accept("Note", note));
                if (ready.project().modules().stream()
                        .allMatch(module -> frameworksOf(module).isEmpty()
                                && module.testJvm().testClasses().isEmpty())) {
                    throw OffshootException.usage(
                            "No module has a test framework: add JUnit or TestNG to the test dependencies.");
                }
            }
            // Last, since generate needs no parent.
            var unused = Revisions.resolve(directory, null, null);
        }
    }

    private void describe(Survey survey, BiConsumer<String, String> findings) {
        String folder = survey.layout().directory().toString();
        Jdk jdk = survey.jdks().candidates().get(0);
        findings.accept("Build", survey.layout().name() + (folder.isEmpty() ? "" : " in " + folder));
        findings.accept("CI file", survey.ciFile().orElse("none is used"));
        findings.accept("Arguments", survey.arguments().isEmpty() ? "none" : String.join(" ", survey.arguments()));
        findings.accept("JDK", jdk.release() + ", " + survey.jdks().why() + " (" + jdk.home() + ")");
        findings.accept("Installed", JdkChoice.releases(Jdk.installed(machine.environment())));
        findings.accept("Sandbox", machine.sandbox().describe());
        survey.notes().forEach(note -> findings.accept("Note", note));
    }

    private static void describe(Project project, BiConsumer<String, String> findings, List<String> notes) {
        List<String> passedOver = new ArrayList<>();
        for (BuildModule module : project.modules()) {
            int tests = module.testJvm().testClasses().size();
            String frameworks = frameworksOf(module);
            findings.accept(
                    "Module",
                    module.name() + ": Java " + module.testLanguageLevel() + ", " + tests
                            + (tests == 1 ? " test class" : " test classes")
                            + (!frameworks.isEmpty()
                                    ? ", " + frameworks
                                    : tests == 0 ? ", and no test framework" : ""));
            passedOver.addAll(new TestClasses(module).passedOver());
        }
        Notes.listing(notes, "These test classes need a container, so they are passed over: ", passedOver);
    }

    private static String frameworksOf(BuildModule module) {
        return FRAMEWORKS.entrySet().stream()
                .filter(known -> module.testClassPath().stream()
                        .anyMatch(jar -> String.valueOf(jar.getFileName()).matches(known.getKey())))
                .map(Map.Entry::getValue)
                .collect(Collectors.joining(" and "));
    }
}
