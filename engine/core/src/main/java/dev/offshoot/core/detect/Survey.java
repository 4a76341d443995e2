package dev.offshoot.core.detect;

import dev.offshoot.core.git.Checkout;
import dev.offshoot.core.git.Revisions;
import dev.offshoot.core.problem.OffshootException;
import dev.offshoot.core.tool.Layout;
import dev.offshoot.core.tool.ShellWords;
import dev.offshoot.isolation.Jdk;
import dev.offshoot.model.config.BuildKey;
import dev.offshoot.model.config.ConfigYaml;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * How a commit will be built.
 *
 * @param arguments for its tool
 * @param ciFile where the arguments come from, if the user did not give them
 * @param notes what the user should know
 */
public record Survey(
        Layout layout, JdkChoice jdks, List<String> arguments, Optional<String> ciFile, List<String> notes) {

    /** @param changed the sources that the run is about, from the top of the repository */
    static Survey of(
            Checkout checkout,
            Revisions revisions,
            BuildOptions options,
            Collection<String> changed,
            Map<String, String> environment)
            throws IOException {
        ConfigYaml.Result config =
                ConfigYaml.read(revisions.read(ConfigYaml.FILE).orElse(new byte[0]));
        List<String> notes = config.problems().stream()
                .map(problem ->
                        "Line " + problem.line() + " of " + ConfigYaml.FILE + " was not used. " + problem.message())
                .collect(Collectors.toCollection(ArrayList::new));
        Map<BuildKey, List<String>> file = config.build();
        List<CiJob> jobs = CiJob.allIn(checkout.root());
        Layout layout = byHand(revisions, options, file).orElse(null);
        if (layout == null) {
            layout = detected(checkout, changed, jobs, notes);
        }
        Optional<CiJob> ci = CiJob.bestFor(layout, jobs);

        List<Jdk> installed = Jdk.installed(environment);
        List<String> inFile = file.get(BuildKey.JDK);
        JdkChoice jdks = options.jdk() != null
                ? JdkChoice.named(options.jdk(), "the command", installed)
                : inFile != null
                        ? JdkChoice.named(inFile.get(0), ConfigYaml.FILE, installed)
                        : JdkChoice.detected(
                                checkout.root(), checkout.root().resolve(layout.directory()), ci, installed);

        List<String> given = options.arguments() != null ? options.arguments() : file.get(BuildKey.BUILD_ARGS);
        return given != null
                ? new Survey(
                        layout,
                        jdks,
                        given.stream()
                                .flatMap(line -> ShellWords.in(line).stream())
                                .toList(),
                        Optional.empty(),
                        notes)
                : new Survey(
                        layout,
                        jdks,
                        ci.map(job -> job.argumentsAmong(jobs)).orElse(List.of()),
                        ci.map(CiJob::file),
                        notes);
    }

    /** The build around the named folder, else the one around the change, else the first below. Of two, the one that CI uses. */
    private static Layout detected(Checkout checkout, Collection<String> changed, List<CiJob> jobs, List<String> notes)
            throws IOException {
        List<Layout> found = Layout.around(checkout.root(), checkout.directory());
        for (Iterator<String> paths = changed.iterator(); found.isEmpty() && paths.hasNext(); ) {
            found = Layout.around(checkout.root(), checkout.root().resolve(paths.next()));
        }
        if (found.isEmpty() && changed.isEmpty()) {
            List<Layout> below = Layout.below(checkout.root(), checkout.directory());
            List<Path> folders =
                    below.stream().map(Layout::directory).distinct().toList();
            found = below.stream()
                    .filter(layout -> layout.directory().equals(folders.get(0)))
                    .toList();
            if (folders.size() > 1) {
                notes.add("The build in " + folders.get(0) + " was taken. For another, such as " + folders.get(1)
                        + ", give its folder.");
            }
        }
        Set<String> inCi = jobs.stream().map(job -> job.command().tool()).collect(Collectors.toSet());
        return found.stream()
                .min(Comparator.comparing(layout -> !inCi.contains(layout.name())))
                .orElseThrow(
                        () -> OffshootException.usage(
                                "The commit has no pom.xml or Gradle build in this folder or above it: "
                                        + "give the folder of one, or for any other build --sources, --test-sources and --class-path, or commit a .offshoot.yml with those keys."));
    }

    private static Optional<Layout> byHand(Revisions revisions, BuildOptions options, Map<BuildKey, List<String>> file)
            throws IOException {
        Path top = revisions.workTree().orElse(revisions.directory());
        List<Path> sources = either(fromTheTop(top, options.sources()), file.get(BuildKey.SOURCES));
        List<Path> tests = either(fromTheTop(top, options.testSources()), file.get(BuildKey.TEST_SOURCES));
        List<Path> classPath =
                either(options.classPath().stream().map(Path::toAbsolutePath).toList(), file.get(BuildKey.CLASS_PATH));
        if (sources.isEmpty() && tests.isEmpty() && classPath.isEmpty()) {
            return Optional.empty();
        }
        if (sources.isEmpty() || tests.isEmpty() || classPath.isEmpty()) {
            throw OffshootException.usage(
                    "A build by hand needs all of sources, test-sources and class-path: give the rest, "
                            + "or none for a Maven or Gradle project.");
        }
        return Optional.of(new Layout.ByHand(sources, tests, classPath));
    }

    /** A relative folder starts at the top already. */
    private static List<Path> fromTheTop(Path top, List<Path> folders) {
        return folders.stream()
                .map(folder -> folder.isAbsolute() ? top.relativize(folder) : folder)
                .toList();
    }

    private static List<Path> either(List<Path> given, @Nullable List<String> inFile) {
        return given.isEmpty() && inFile != null ? inFile.stream().map(Path::of).toList() : given;
    }
}
