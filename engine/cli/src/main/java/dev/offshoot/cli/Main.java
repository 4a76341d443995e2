package dev.offshoot.cli;

import dev.offshoot.core.pipeline.Machine;
import dev.offshoot.core.pipeline.TestGeneration;
import dev.offshoot.core.sandbox.Sandboxes;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.file.Path;

/** Connects the command to the real machine. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        Charset charset = Charset.forName(System.getProperty("native.encoding"));
        Terminal terminal = new Terminal(
                new PrintWriter(System.out, true, charset),
                new PrintWriter(System.err, true, charset),
                System::nanoTime);
        // After Ctrl-C, what the stages say as their processes and files vanish is of no use to anyone.
        Runtime.getRuntime().addShutdownHook(new Thread(terminal::mute));
        Offshoot offshoot = new Offshoot(terminal, Main::machine, new TestGeneration());
        System.exit(offshoot.execute(arguments));
    }

    private static Machine machine() {
        return new Machine(
                Sandboxes.best(), System.getenv(), Path.of(System.getProperty("java.io.tmpdir")), System::nanoTime);
    }
}
