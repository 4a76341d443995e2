package dev.offshoot.core.detect;

import dev.offshoot.core.project.Folders;
import dev.offshoot.core.tool.Layout;
import dev.offshoot.core.tool.StyleGoals;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * How a job of a GitHub or Gitea workflow builds the project.
 *
 * @param file from the top of the repository
 * @param folder of the build, from the top of the repository
 * @param jdks the releases that it runs on
 * @param fitness higher for a job that tests each push on Linux
 */
record CiJob(String file, String folder, List<Integer> jdks, CiCommand command, int fitness) {
    private static final List<String> FOLDERS = List.of(".github/workflows", ".gitea/workflows", ".forgejo/workflows");
    private static final int LARGEST_FILE = 256 << 10;
    private static final Pattern EXPRESSION = Pattern.compile("\\$\\{\\{\\s*(.*?)\\s*}}");
    private static final Pattern RELEASE = Pattern.compile("(?:1\\.)?(\\d{1,2})(?:[.+-].*)?");

    /** The fittest first. A file that is not a workflow has none. */
    static List<CiJob> allIn(Path root) throws IOException {
        List<CiJob> jobs = new ArrayList<>();
        for (String name : FOLDERS) {
            Path folder = root.resolve(name);
            if (Files.isDirectory(folder)) {
                try (Stream<Path> files = Files.list(folder)) {
                    for (Path file : files.filter(path -> path.toString().matches(".*\\.ya?ml"))
                            .sorted()
                            .toList()) {
                        if (Files.isRegularFile(file)
                                && Folders.holds(root, file)
                                && Files.size(file) <= LARGEST_FILE) {
                            jobs.addAll(in(
                                    name + "/" + file.getFileName(),
                                    new String(Files.readAllBytes(file), StandardCharsets.UTF_8)));
                        }
                    }
                }
            }
        }
        jobs.sort(Comparator.comparingInt(CiJob::fitness).reversed());
        return jobs;
    }

    /** The fittest that calls a build's tool, in its own folder if any does. */
    static Optional<CiJob> bestFor(Layout layout, List<CiJob> jobs) {
        return jobs.stream()
                .filter(job -> job.command().tool().equals(layout.name()))
                .min(Comparator.comparing(job -> !job.directory().equals(Optional.of(layout.directory()))));
    }

    /** With the style goals of the other calls in its folder, since a job of their own often runs those. */
    List<String> argumentsAmong(List<CiJob> jobs) {
        Stream<String> style = jobs.stream()
                .filter(job -> job.command().tool().equals(command.tool())
                        && job.directory().equals(directory()))
                .flatMap(job -> job.command().flags().stream())
                .filter(StyleGoals::includes);
        return Stream.concat(command.flags().stream(), style).distinct().toList();
    }

    private Optional<Path> directory() {
        try {
            return Optional.of(Path.of(folder).normalize());
        } catch (InvalidPathException noFolder) {
            return Optional.empty();
        }
    }

    static List<CiJob> in(String file, String text) {
        YamlValue workflow = YamlValue.of(text);
        List<CiJob> found = new ArrayList<>();
        for (YamlValue job : workflow.get("jobs").values()) {
            List<Integer> jdks = new ArrayList<>();
            for (YamlValue step : job.get("steps").values()) {
                String action = step.get("uses").text();
                if (action.contains("setup-java")) {
                    // Of several lines, the last is the JDK that builds.
                    String version =
                            step.get("with").get("java-version").text().strip().replaceFirst("(?s).*\\R", "");
                    jdks = meanings(version, job, workflow).stream()
                            .map(RELEASE::matcher)
                            .filter(Matcher::matches)
                            .map(release -> Integer.valueOf(release.group(1)))
                            .distinct()
                            .toList();
                }
                String script = action.contains("gradle")
                        ? "gradle " + step.get("with").get("arguments").text()
                        : step.get("run").text();
                String folder = Stream.of(
                                step,
                                job.get("defaults").get("run"),
                                workflow.get("defaults").get("run"))
                        .map(place -> filledIn(place.get("working-directory").text(), job, workflow))
                        .filter(named -> !named.isEmpty())
                        .findFirst()
                        .orElse(".");
                for (CiCommand command : CiCommand.in(filledIn(script, job, workflow))) {
                    found.add(new CiJob(
                            file,
                            folder + "/" + command.folder(),
                            jdks,
                            command,
                            (command.runsTests() ? 8 : 0) + fitnessOf(file, job, workflow)));
                }
            }
        }
        return found;
    }

    private static int fitnessOf(String file, YamlValue job, YamlValue workflow) {
        List<String> events = workflow.get("on").names();
        return (events.contains("pull_request") ? 2 : 0)
                + (events.contains("push") ? 1 : 0)
                - (file.matches("(?i).*/.*(codeql|release|publish|deploy|sonar|coverage|nightly|docs|site).*") ? 4 : 0)
                - (job.get("runs-on").text().matches("(windows|macos).*") ? 4 : 0);
    }

    /** What has more than one meaning, or none that we know, stays a variable. */
    private static String filledIn(String script, YamlValue job, YamlValue workflow) {
        return EXPRESSION
                .matcher(script.replaceAll("\\$\\{?([A-Z_]+)}?", "\\${{env.$1}}"))
                .replaceAll(expression -> {
                    List<String> values = meanings(expression.group(), job, workflow);
                    return Matcher.quoteReplacement(values.size() == 1 ? values.get(0) : "$UNKNOWN");
                });
    }

    private static List<String> meanings(String text, YamlValue job, YamlValue workflow) {
        Matcher expression = EXPRESSION.matcher(text);
        if (!expression.matches()) {
            return List.of(text.strip());
        }
        List<String> path = List.of(expression.group(1).split("\\.", -1));
        YamlValue matrix = job.get("strategy").get("matrix");
        List<YamlValue> places = switch (path.get(0)) {
            case "matrix" ->
                Stream.concat(Stream.of(matrix), matrix.get("include").values().stream())
                        .toList();
            case "env" -> List.of(job.get("env"), workflow.get("env"));
            default -> List.of();
        };
        for (String name : path.subList(1, path.size())) {
            places = places.stream()
                    .flatMap(place -> place.get(name).items().stream())
                    .distinct()
                    .toList();
        }
        Stream<String> values = places.stream().map(YamlValue::text).filter(value -> !value.isEmpty());
        return (path.get(0).equals("env") ? values.limit(1) : values.distinct()).toList();
    }
}
