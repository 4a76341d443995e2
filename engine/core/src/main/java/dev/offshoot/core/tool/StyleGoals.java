package dev.offshoot.core.tool;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Maven's style checks that a project calls by name, so that no phase runs them. */
public final class StyleGoals {
    private static final Set<String> KNOWN = Set.of(
            "apache-rat:check",
            "checkstyle:check",
            "fmt:check",
            "formatter:validate",
            "impsort:check",
            "license:check",
            "pmd:check",
            "spotless:check",
            "spring-javaformat:validate");

    private static final Pattern DEFAULT_GOAL = Pattern.compile("<defaultGoal>([^<]*)</");

    private StyleGoals() {}

    public static boolean includes(String word) {
        return KNOWN.contains(word);
    }

    /** Those among the build's arguments, and those that a bare {@code mvn} would run. */
    static List<String> of(BuildJob job) throws IOException {
        Stream<String> byDefault = DEFAULT_GOAL
                .matcher(MavenLayout.withoutComments(job.directory().resolve("pom.xml"))
                        .replaceAll("(?s)<profiles>.*</profiles>", ""))
                .results()
                .flatMap(goals -> Stream.of(goals.group(1).split("\\s+", -1)));
        return Stream.concat(job.arguments().stream(), byDefault)
                .filter(StyleGoals::includes)
                .distinct()
                .toList();
    }

    /** Whether a build failed in the goal's plugin, or for want of it. */
    static boolean isToBlame(String goal, String step, String reason) {
        String prefix = goal.substring(0, goal.indexOf(':'));
        return step.contains(prefix + "-") || reason.contains("prefix '" + prefix + "'");
    }
}
