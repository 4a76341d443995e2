package dev.offshoot.benchmark.peers;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.offshoot.benchmark.program.Programs;
import dev.offshoot.benchmark.program.Usage;
import dev.offshoot.benchmark.score.Missed;
import dev.offshoot.benchmark.score.Scorer;
import dev.offshoot.benchmark.subject.CodeLines;
import dev.offshoot.benchmark.subject.Releases;
import dev.offshoot.benchmark.subject.Subject;
import dev.offshoot.isolation.Jdk;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** The last EvoSuite in Maven's central repository, run on each class that has something open. It needs JDK 8. */
record EvoSuite(Programs programs, Path jar, Jdk jdk) {
    static final String NAME = "EvoSuite";

    private static final int SECONDS_A_CLASS = 10;

    /** What takes EvoSuite's own agent to run. PIT cannot swap classes under that. */
    private static final Pattern SCAFFOLDING =
            Pattern.compile("@RunWith\\(EvoRunner.class\\) @EvoRunnerParameters\\(.*?\\)");

    /** Its tests use this one field of the class that they extend. */
    private static final String PLAIN_BODY =
            "{ java.util.concurrent.ExecutorService executor = java.util.concurrent.ForkJoinPool.commonPool();";

    static EvoSuite of(Programs programs, Releases releases, Jdk jdk) throws IOException {
        return new EvoSuite(programs, releases.jar("org.evosuite:evosuite-master", "1.0.6"), jdk);
    }

    /** Each class gets ten seconds, and what is left of the budget by its share of the open goals. */
    Result run(Subject subject, Scorer scorer, Duration budget, Path folder) throws IOException {
        Missed open = scorer.missed();
        double spare = Math.max(
                0, budget.toSeconds() - SECONDS_A_CLASS * (long) open.bySource().size());
        List<Path> product = Stream.concat(
                        Stream.of(scorer.classes()),
                        scorer.libraries().stream()
                                .filter(library -> subject.dependencies().stream()
                                        .anyMatch(used ->
                                                library.toString().contains("/" + used.split(":", -1)[1] + "/"))))
                .toList();
        Usage usage = Usage.NONE;
        List<Result.Point> curve = new ArrayList<>();
        List<Path> recordings = new ArrayList<>();
        List<String> tests = new ArrayList<>();
        long lines = 0;
        for (Map.Entry<String, Integer> source : open.bySource().entrySet()) {
            String path = source.getKey().replaceFirst("\\.java$", "");
            System.err.println("Running EvoSuite on " + path);
            usage = usage.plus(generate(
                    path.replace('/', '.'),
                    SECONDS_A_CLASS + Math.round(spare * source.getValue() / open.total()),
                    product,
                    Files.createDirectories(folder)));
            Path test = folder.resolve("evosuite-tests/" + path + "_ESTest.java");
            // It ends with status 0 after a crash too.
            Files.copy(programs.log(), folder.resolve(path.replace('/', '.') + ".log"));
            if (Files.exists(test) && compile(test, product, folder)) {
                tests.add(path.replace('/', '.') + "_ESTest");
                recordings.add(record(tests.get(tests.size() - 1), product, folder));
                lines +=
                        CodeLines.changed(new byte[0], Files.readAllBytes(test)).size();
                curve.add(new Result.Point(
                        usage.seconds(), 1 - (double) scorer.leftBy(recordings).total() / open.total()));
            } else {
                System.err.println("EvoSuite gave no test that compiles for " + path);
            }
        }
        List<Path> plain = new ArrayList<>(List.of(folder.resolve("plain"), jar));
        plain.addAll(product.subList(1, product.size()));
        return new Result(
                subject.name(),
                NAME,
                scorer.open(),
                scorer.ofForeignTests(recordings, tests, plain, jdk),
                lines,
                usage,
                curve);
    }

    private Usage generate(String className, long seconds, List<Path> product, Path folder) throws IOException {
        return programs.java(
                jdk,
                List.of(
                        "-jar",
                        jar.toString(),
                        "-class",
                        className,
                        "-projectCP",
                        Scorer.joined(product),
                        "-seed",
                        "1",
                        "-mem",
                        "4000",
                        "-Dsearch_budget=" + seconds,
                        "-Dcriterion=LINE:BRANCH",
                        "-Duse_separate_classloader=false",
                        "-Dassertion_timeout=20"),
                folder,
                with(product, jar));
    }

    /** As it is, and once more with no scaffolding. */
    private boolean compile(Path test, List<Path> product, Path folder) throws IOException {
        Path plain = Files.writeString(
                Files.createDirectories(folder.resolve("plain")).resolve(test.getFileName()),
                SCAFFOLDING
                        .matcher(Files.readString(test, ISO_8859_1))
                        .replaceAll("")
                        .replaceFirst("extends \\w+_scaffolding \\{", PLAIN_BODY),
                ISO_8859_1);
        return javac(test, folder.resolve("tests"), with(product, jar, folder.resolve("evosuite-tests")))
                && javac(plain, folder.resolve("plain"), with(product, jar));
    }

    private static boolean javac(Path source, Path classes, List<Path> classPath) throws IOException {
        return ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                OutputStream.nullOutputStream(),
                                OutputStream.nullOutputStream(),
                                "--release",
                                "8",
                                "-proc:none",
                                "-encoding",
                                "UTF-8",
                                "-d",
                                Files.createDirectories(classes).toString(),
                                "-cp",
                                Scorer.joined(classPath),
                                source.toString())
                == 0;
    }

    /** A test that fails counts as far as it gets. */
    private Path record(String test, List<Path> product, Path folder) {
        Path recording = folder.resolve(test + ".exec");
        List<Path> classPath =
                with(product, folder.resolve("tests"), jar, jdk.home().resolve("lib/tools.jar"));
        try {
            programs.java(
                    jdk,
                    List.of(
                            Scorer.agent(recording),
                            "-cp",
                            Scorer.joined(classPath),
                            "org.junit.runner.JUnitCore",
                            test),
                    folder,
                    with(classPath, Scorer.agentJar()));
        } catch (IOException e) {
            System.err.println("Some tests fail in " + test);
        }
        return recording;
    }

    private static List<Path> with(List<Path> some, Path... more) {
        return Stream.concat(some.stream(), Stream.of(more)).toList();
    }
}
