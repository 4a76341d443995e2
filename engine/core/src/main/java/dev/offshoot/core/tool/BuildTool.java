package dev.offshoot.core.tool;

import dev.offshoot.core.project.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A project's own build, run in a sandbox on a scratch copy. */
public interface BuildTool {

    /** Such as {@code Maven}. */
    String name();

    /**
     * Compiles the product and its tests and runs none. It has the network, and fetches all that {@link #check} needs.
     *
     * @throws BuildFailedException when the project does not build
     */
    Built build() throws IOException, BuildFailedException;

    /** Whether a {@link #check} runs tests, or only compiles them. */
    default boolean runsTests() {
        return true;
    }

    /**
     * Builds the scratch copy as it now stands, with no network, and runs some of its tests.
     *
     * @param testClasses the binary names of top-level classes
     * @param edited the sources that complaints are wanted about
     */
    BuildResult check(Set<String> testClasses, Set<Path> edited, Depth depth) throws IOException;

    /** Leaves the style check that the last {@link #check} failed at out of all later ones, if it can. Gives a note. */
    default Optional<String> leaveOutWhatFailed() {
        return Optional.empty();
    }

    /** Whether the build has a formatter for a test source, which need not exist yet. */
    boolean hasFormatter(Path source);

    /** Runs the project's formatter on these contents of some test sources. The scratch copy is left as it was. */
    Formatted format(Map<Path, byte[]> sources) throws IOException;

    /**
     * What a formatter made of some sources.
     *
     * @param sources those that it ran on
     * @param failure why it did not run on the others, in one line
     */
    record Formatted(Map<Path, byte[]> sources, @Nullable String failure) {}

    /**
     * A project that builds.
     *
     * @param notes what the user should know about its build
     */
    record Built(Project project, List<String> notes) {}

    enum Depth {
        /** Up to the tests. */
        TESTS,
        /** Also what follows them, such as style checks, if the first build passed that. */
        EVERYTHING
    }
}
