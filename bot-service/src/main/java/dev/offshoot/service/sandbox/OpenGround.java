package dev.offshoot.service.sandbox;

import dev.offshoot.isolation.Lifeline;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** No sandbox: the engine has the service's files and network. It is for repositories that the operator trusts. */
public record OpenGround(Map<String, String> environment) implements Enclosure {
    /** What Java and the build tools need. The rest of the environment may hold the service's secrets. */
    private static final Pattern PASSED_ON = Pattern.compile(
            "PATH|HOME|USER|LANG|LC_.*|TZ|TMPDIR|TEMP|TMP|USERPROFILE|SYSTEMROOT|COMSPEC|PATHEXT|XDG_CACHE_HOME"
                    + "|JAVA_HOME|MAVEN_HOME|M2_HOME|MAVEN_OPTS|MAVEN_ARGS|MAVEN_USER_HOME|MVNW_REPOURL"
                    + "|JAVA_HOME_\\w+|GRADLE_(HOME|USER_HOME|OPTS)|OFFSHOOT_(MAVEN_HOME|JDKS|GRADLE_\\w+)",
            Pattern.CASE_INSENSITIVE);

    @Override
    public Path inside(Workspace workspace, Path path) {
        return path;
    }

    @Override
    public Launch prepare(Workspace workspace, List<String> command) {
        Map<String, String> variables = new HashMap<>(environment);
        variables.keySet().removeIf(PASSED_ON.asMatchPredicate().negate());
        variables.put(Lifeline.VARIABLE, "true");
        // So that what a killed engine leaves goes with the workspace.
        return new Launch(
                Toolchain.withJavaOption(command, "-Djava.io.tmpdir=" + workspace.temporary()), variables, () -> {});
    }
}
