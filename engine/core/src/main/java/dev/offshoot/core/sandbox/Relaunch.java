package dev.offshoot.core.sandbox;

import dev.offshoot.isolation.Jdk;
import dev.offshoot.isolation.Lifeline;
import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;

/** Runs the engine again on another JDK, with the same terminal. */
public final class Relaunch {
    private Relaunch() {}

    /** Its exit status. It ends when this process does, however that goes. */
    public static int on(Jdk jdk, Class<?> main, List<String> arguments) throws IOException {
        if (Files.isSameFile(jdk.home(), Jdk.ours().home())) {
            throw new IOException(jdk.home() + " is older than it claims");
        }
        List<String> command = new ArrayList<>(List.of(jdk.program("java").toString()));
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(List.of(
                "--enable-native-access=ALL-UNNAMED", "-cp", System.getProperty("java.class.path"), main.getName()));
        command.addAll(arguments);
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectOutput(Redirect.INHERIT).redirectError(Redirect.INHERIT);
        builder.environment().put(Lifeline.VARIABLE, "true");
        builder.environment()
                .merge(Jdk.VARIABLE, Jdk.ours().home().toString(), (given, ours) -> ours + File.pathSeparator + given);
        return builder.start().onExit().join().exitValue();
    }
}
