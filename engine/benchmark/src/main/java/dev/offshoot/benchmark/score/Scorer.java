package dev.offshoot.benchmark.score;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.offshoot.benchmark.program.Programs;
import dev.offshoot.benchmark.subject.Releases;
import dev.offshoot.benchmark.subject.Upgrade;
import dev.offshoot.core.sandbox.Jars;
import dev.offshoot.isolation.Jdk;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jacoco.agent.rt.RT;

/** Scores tests by what they add to an upgrade's old ones. */
public final class Scorer {
    private static final Pattern PATCHED_TEST = Pattern.compile("(?m)^\\+\\+\\+ b/src/test/java/(.*)\\.java");

    /** A mutant that lives meets every test that reaches it, and some suites have thousands of those. */
    private static final Duration FOR_ALL_MUTANTS = Duration.ofMinutes(10);

    private static final Duration FOR_THE_LIVING = Duration.ofMinutes(5);

    private final Upgrade upgrade;
    private final Programs programs;
    private final Path folder;
    private final Pit pit;
    private final List<Path> libraries;
    private final Path ofOldTests;
    private final Missed open;
    private final Set<Pit.Mutant> living;

    /** Downloads what the tests need, and runs the old ones. */
    public Scorer(Upgrade upgrade, Path folder, boolean mutants) throws IOException {
        this.upgrade = upgrade;
        this.folder = Files.createDirectories(folder);
        programs = upgrade.programs();
        pit = new Pit(programs, upgrade.repository());
        Path list = folder.resolve("libraries");
        // Surefire fetches its provider only for a class that it is to look at.
        programs.maven(
                upgrade.repository(),
                "test",
                "-Dtest=*Test#runsNoTest",
                "-Dsurefire.failIfNoSpecifiedTests=false",
                Releases.DEPENDENCY_PLUGIN + "build-classpath",
                "-Dmdep.outputFile=" + list);
        libraries = Stream.of(Files.readString(list).split(File.pathSeparator, -1))
                .map(Path::of)
                .toList();
        ofOldTests = runTests();
        Files.move(upgrade.repository().resolve("target/classes"), classes());
        open = Missed.of(classes(), List.of(ofOldTests), upgrade.changed());
        living = mutants ? livingUnderOldTests() : Set.of();
        upgrade.reset();
    }

    public Missed missed() {
        return open;
    }

    public Score open() {
        return new Score(open.branches(), open.lines(), living.size());
    }

    /** The product, compiled. */
    public Path classes() {
        return folder.resolve("classes");
    }

    /** Those of the product and of its tests. */
    public List<Path> libraries() {
        return libraries;
    }

    /** Runs the classes that it touches. One test that fails ends the benchmark. */
    public Score ofPatch(Path patch) throws IOException {
        List<String> touched = PATCHED_TEST
                .matcher(Files.readString(patch, ISO_8859_1))
                .results()
                .map(match -> match.group(1).replace('/', '.'))
                .toList();
        if (touched.isEmpty()) {
            return new Score(0, 0, 0);
        }
        // Only tests can count, whatever else a patch might touch.
        programs.git(upgrade.repository(), "apply", "--include=src/test/*", patch.toString());
        Score score = scoreOf(List.of(runTests("-Dtest=" + String.join(",", touched))), built(touched));
        upgrade.reset();
        return score;
    }

    /** Runs these in place of the old tests. Those that fail count as far as they get, and kill nothing. */
    public Score ofOtherTests(Map<String, byte[]> tests) throws IOException {
        programs.git(upgrade.repository(), "rm", "-r", "--quiet", "src/test");
        upgrade.write(tests);
        Score score = scoreOf(List.of(runTests("-Dmaven.test.failure.ignore")), built(List.of("*")));
        upgrade.reset();
        return score;
    }

    /** Of JUnit 4 tests that have run under {@link #agent} on another JDK. */
    public Score ofForeignTests(List<Path> recordings, List<String> names, List<Path> classPath, Jdk jdk)
            throws IOException {
        return scoreOf(recordings, new Pit.Tests(names, classPath, jdk, false));
    }

    public Missed leftBy(List<Path> recordings) throws IOException {
        return Missed.of(
                classes(),
                Stream.concat(Stream.of(ofOldTests), recordings.stream()).toList(),
                upgrade.changed());
    }

    public static Path agentJar() {
        return Jars.of(RT.class);
    }

    /** The option that has a JVM record its coverage. */
    public static String agent(Path recording) {
        return "-javaagent:" + agentJar() + "=destfile=" + recording;
    }

    public static String joined(List<Path> classPath) {
        return classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }

    private Score scoreOf(List<Path> recordings, Pit.Tests tests) throws IOException {
        Missed left = leftBy(recordings);
        return new Score(open.branches() - left.branches(), open.lines() - left.lines(), killedBy(tests));
    }

    private Set<Pit.Mutant> livingUnderOldTests() throws IOException {
        try {
            return pit.run(placesInOpenFiles(), classes(), built(List.of("*")), FOR_ALL_MUTANTS).entrySet().stream()
                    .filter(mutant -> mutant.getValue().matches("SURVIVED|NO_COVERAGE"))
                    .map(Map.Entry::getKey)
                    .collect(Collectors.toSet());
        } catch (IOException e) {
            noteThatPitFailed("this subject");
            return Set.of();
        }
    }

    private int killedBy(Pit.Tests tests) throws IOException {
        if (living.isEmpty() || tests.names().isEmpty()) {
            return 0;
        }
        try {
            Map<Pit.Mutant, String> statuses = pit.run(
                    living.stream().map(Pit.Mutant::place).collect(Collectors.toSet()),
                    classes(),
                    tests,
                    FOR_THE_LIVING);
            return (int) living.stream()
                    .filter(mutant -> "KILLED".equals(statuses.get(mutant)))
                    .count();
        } catch (IOException e) {
            noteThatPitFailed("these tests");
            return Score.UNKNOWN;
        }
    }

    /** The other scores still stand, and took long to get. */
    private void noteThatPitFailed(String whose) throws IOException {
        Path log = Files.copy(
                programs.log(), Files.createTempFile(folder, "pit", ".log"), StandardCopyOption.REPLACE_EXISTING);
        System.err.println(
                "PIT failed or ran out of time, so no mutants are counted for " + whose + ". See " + log + ".");
    }

    private Path runTests(String... options) throws IOException {
        Path recording = upgrade.repository().resolve("target/jacoco.exec");
        programs.mavenOffline(
                upgrade.repository(),
                List.of(agentJar()),
                Stream.concat(Stream.of("test", "-DargLine=-Xmx2g " + agent(recording)), Stream.of(options))
                        .toArray(String[]::new));
        return Files.move(
                recording, Files.createTempFile(folder, "coverage", ".exec"), StandardCopyOption.REPLACE_EXISTING);
    }

    private Pit.Tests built(List<String> names) {
        List<Path> classPath = new ArrayList<>(List.of(upgrade.repository().resolve("target/test-classes")));
        classPath.addAll(libraries);
        return new Pit.Tests(names, classPath, Jdk.ours(), true);
    }

    private Set<String> placesInOpenFiles() {
        return open.bySource().keySet().stream()
                .flatMap(path ->
                        upgrade.changed().getOrDefault(path, Set.of()).stream().map(line -> path + ":" + line))
                .collect(Collectors.toSet());
    }
}
