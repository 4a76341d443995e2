package dev.offshoot.core.project;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** A project's own build, run in a sandbox on a scratch copy. */
public interface BuildTool {

    /** Such as {@code Maven}. */
    String name();

    /**
     * Compiles the product and its tests and runs none. It has the network, and fetches all that {@link #check} needs.
     *
     * @throws dev.offshoot.core.problem.OffshootException when the project does not build, or has no tests
     */
    Built build() throws IOException;

    /**
     * Builds the scratch copy as it now stands, with no network, and runs some of its tests.
     *
     * @param testClasses the binary names of top-level classes
     * @param edited the sources that complaints are wanted about
     */
    Check check(Set<String> testClasses, Set<Path> edited, Depth depth) throws IOException;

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
