package dev.offshoot.core.sandbox;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * A process to start, and all that it may touch. Paths are the same inside the sandbox and out. The system's programs,
 * the JDK, the working directory (to read) and a private {@code /tmp} need not be listed.
 *
 * @param environment added to the few harmless variables that every process inherits, such as the locale
 * @param readable files and folders; one that does not exist is ignored
 * @param writable the same; where one path lies inside another, the inner one's access holds
 * @param network whether it may reach beyond its own loopback interface
 */
public record Command(
        List<String> arguments,
        Path workingDirectory,
        Map<String, String> environment,
        List<Path> readable,
        List<Path> writable,
        boolean network) {

    public Command {
        arguments = List.copyOf(arguments);
        environment = Map.copyOf(environment);
        readable = List.copyOf(readable);
        writable = List.copyOf(writable);
    }
}
