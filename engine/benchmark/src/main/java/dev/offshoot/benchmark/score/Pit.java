package dev.offshoot.benchmark.score;

import dev.offshoot.benchmark.program.Programs;
import dev.offshoot.benchmark.subject.Upgrade;
import dev.offshoot.core.sandbox.ShortLivedJvm;
import dev.offshoot.isolation.Installations;
import dev.offshoot.isolation.Jdk;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

/** Runs PIT with its default operators. */
record Pit(Programs programs, Path project) {
    /** @param place as {@code path:line} */
    record Mutant(String place, String id) {}

    /**
     * Tests for PIT to run.
     *
     * @param names of their classes, or globs
     * @param classPath all but the product
     */
    record Tests(List<String> names, List<Path> classPath, Jdk jdk, boolean jupiter) {}

    /** PIT's status for each mutant on these lines. A test that fails without one is left out. */
    Map<Mutant, String> run(Set<String> places, Path classes, Tests tests, Duration limit) throws IOException {
        Path folder = Files.createTempDirectory(Files.createDirectories(project.resolve("target")), "pit");
        List<Path> ours = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(Path::of)
                .filter(entry -> tests.jupiter() || !entry.toString().contains("pitest-junit5"))
                .toList();
        List<Path> classPath =
                Stream.concat(Stream.of(classes), tests.classPath().stream()).toList();
        programs.javaWithin(
                limit,
                List.of(
                        "-D" + WantedLines.PROPERTY + "=" + Files.write(folder.resolve("lines"), places),
                        "-cp",
                        Scorer.joined(ours),
                        "org.pitest.mutationtest.commandline.MutationCoverageReport",
                        "--reportDir=" + folder,
                        "--outputFormats=XML",
                        "--sourceDirs=" + Upgrade.PRODUCT,
                        "--mutableCodePaths=" + classes,
                        "--targetClasses="
                                + places.stream()
                                        .map(place -> place.replaceFirst("\\.java:.*", "")
                                                .replace('/', '.'))
                                        .distinct()
                                        .map(name -> name + "," + name + "$*")
                                        .collect(Collectors.joining(",")),
                        "--targetTests=" + String.join(",", tests.names()),
                        "--classPath=" + Scorer.joined(classPath).replace(File.pathSeparatorChar, ','),
                        "--includeLaunchClasspath=false",
                        "--jvmPath=" + tests.jdk().program("java"),
                        "--jvmArgs=-Xmx2g," + String.join(",", ShortLivedJvm.ON_ANY_COLLECTOR),
                        "--threads=" + Runtime.getRuntime().availableProcessors(),
                        "--skipFailingTests=true",
                        "--failWhenNoMutations=false"),
                project,
                Stream.of(ours, classPath, Installations.filesOf(tests.jdk().home()))
                        .flatMap(List::stream)
                        .toList());
        Path report = folder.resolve("mutations.xml");
        return Files.exists(report) ? statusesIn(report) : Map.of();
    }

    static Map<Mutant, String> statusesIn(Path report) throws IOException {
        try {
            NodeList nodes = DocumentBuilderFactory.newInstance()
                    .newDocumentBuilder()
                    .parse(report.toFile())
                    .getElementsByTagName("mutation");
            Map<Mutant, String> statuses = new HashMap<>();
            for (int i = 0; i < nodes.getLength(); i++) {
                var mutation = (Element) nodes.item(i);
                UnaryOperator<String> text =
                        name -> mutation.getElementsByTagName(name).item(0).getTextContent();
                statuses.put(
                        new Mutant(
                                WantedLines.placeOf(
                                        text.apply("mutatedClass"),
                                        text.apply("sourceFile"),
                                        Integer.parseInt(text.apply("lineNumber"))),
                                Stream.of("mutatedMethod", "methodDescription", "mutator", "index")
                                        .map(text)
                                        .collect(Collectors.joining(" "))),
                        mutation.getAttribute("status"));
            }
            return statuses;
        } catch (SAXException | ParserConfigurationException e) {
            throw new IOException("PIT's report is not XML: " + report, e);
        }
    }
}
