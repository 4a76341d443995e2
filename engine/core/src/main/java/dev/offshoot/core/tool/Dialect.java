package dev.offshoot.core.tool;

import dev.offshoot.core.sandbox.Command;
import dev.offshoot.maven.Protocol;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** How one build tool is asked for each thing. Under Offshoot's watch all of them write the files of {@link Protocol}. */
interface Dialect {
    String name();

    /** Whether it is started through the project's wrapper. */
    boolean isWrapped();

    /** Where the libraries are that it downloads. */
    List<Path> libraries();

    /** Whether a late failure of one module may have kept another from being described. */
    boolean mayStopShort() throws IOException;

    /** The same without a step that failed for this reason, if the tool can leave it out. */
    default Optional<Dialect> without(String step, String reason) {
        return Optional.empty();
    }

    /** The arguments of a build that describes each module and runs no test. */
    List<String> describing(BuildTool.Depth depth);

    List<String> checking(Set<String> testClasses, BuildTool.Depth depth);

    /** Added to those of a check, where nothing but javac makes the classes. None for a tool that does so anyway. */
    default List<String> compilingOnlyNewerSources() {
        return List.of();
    }

    /** None for a module with no formatter. */
    List<String> formatting(Descriptions.Described module, List<Path> sources);

    Command command(List<String> arguments, Path output, boolean network) throws IOException;
}
