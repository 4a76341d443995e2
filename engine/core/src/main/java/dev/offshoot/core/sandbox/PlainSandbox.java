package dev.offshoot.core.sandbox;

import dev.offshoot.isolation.Installations;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** An ordinary child process. It inherits no secrets and leaves no orphans, but it sees the files and the network. */
final class PlainSandbox implements Sandbox {
    private static final Path SHELL = Path.of("/bin/sh");

    /**
     * Waits on a pipe from the engine. A line means that the child has ended; the end of input, that the engine has.
     * Either way what is left of the child's process group goes too.
     */
    private static final String WATCHDOG = """
            trap '' INT TERM HUP
            end() { kill -STOP "$1"; for child in $(pgrep -P "$1"); do end "$child"; done; kill -KILL "$1"; }
            read -r line || end "$1"
            kill -s KILL -- "-$1"
            """;

    @Override
    public String describe() {
        return "a plain process (install bubblewrap to keep the project's code from your files and the network)";
    }

    @Override
    public Process start(Command command) throws IOException {
        List<String> arguments = new ArrayList<>();
        Installations.onPath("setsid", System.getenv()).ifPresent(setsid -> arguments.add(setsid.toString()));
        arguments.addAll(command.arguments());
        Process child = new ProcessTree(Environment.apply(new ProcessBuilder(arguments), command.environment())
                .directory(command.workingDirectory().toFile())
                .start());
        if (Files.isExecutable(SHELL)) {
            watch(child);
        }
        return child;
    }

    private static void watch(Process child) throws IOException {
        Process watchdog;
        try {
            watchdog = new ProcessBuilder(SHELL.toString(), "-c", WATCHDOG, "watchdog", Long.toString(child.pid()))
                    .redirectOutput(Redirect.DISCARD)
                    .redirectError(Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            child.destroyForcibly();
            throw e;
        }
        var unused = child.onExit().thenRun(() -> {
            try (OutputStream pipe = watchdog.getOutputStream()) {
                pipe.write('\n');
            } catch (IOException e) {
                watchdog.destroyForcibly();
            }
        });
    }
}
