package dev.offshoot.cli;

import dev.offshoot.core.pipeline.Machine;
import dev.offshoot.core.pipeline.TestGeneration;
import dev.offshoot.core.sandbox.Relaunch;
import dev.offshoot.core.sandbox.Sandbox;
import dev.offshoot.core.sandbox.Sandboxes;
import dev.offshoot.isolation.Lifeline;
import dev.offshoot.isolation.PackageRelay;
import dev.offshoot.isolation.PackageWire;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;

/** Connects the command to the real machine. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) throws IOException {
        Lifeline.holdIfGiven();
        String packages = System.getenv(PackageWire.SOCKET_VARIABLE);
        PackageRelay relay = packages == null
                ? null
                : new PackageRelay(
                        Path.of(packages),
                        System.getenv().getOrDefault(PackageWire.KEY_VARIABLE, ""),
                        PackageWire.PORT);
        Charset charset = Charset.forName(System.getProperty("native.encoding"));
        Terminal terminal = new Terminal(
                new PrintWriter(System.out, true, charset),
                new PrintWriter(System.err, true, charset),
                System::nanoTime);
        // After Ctrl-C, what the stages say as their processes and files vanish is of no use to anyone.
        Runtime.getRuntime().addShutdownHook(new Thread(terminal::mute));
        Offshoot offshoot = new Offshoot(terminal, () -> machine(packages != null), new TestGeneration(), jdk -> {
            if (relay != null) {
                relay.close();
            }
            return Relaunch.on(jdk, Main.class, List.of(arguments));
        });
        System.exit(offshoot.execute(arguments));
    }

    private static Machine machine(boolean sandboxed) {
        // Without a sandbox of their own, generated inputs would reach the relay.
        Sandbox sandbox = sandboxed
                ? Sandboxes.strict().orElseThrow(() -> new IllegalStateException("bubblewrap does not nest here"))
                : Sandboxes.best();
        return new Machine(sandbox, System.getenv(), Path.of(System.getProperty("java.io.tmpdir")), System::nanoTime);
    }
}
