package dev.offshoot.service;

import dev.offshoot.service.config.Database;
import dev.offshoot.service.config.ServiceOptions;
import dev.offshoot.service.config.StartupException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The flags that {@code serve} and {@code demo} share. */
final class ServeFlags {

    @Option(names = "--port", paramLabel = "N", description = "The port; 0 takes any free one. Default: 8080.")
    int port = 8080;

    @Option(names = "--bind", paramLabel = "ADDRESS", description = "The address to listen on. Default: 127.0.0.1.")
    String bind = "127.0.0.1";

    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "Where the service keeps its files. Default: ~/.offshoot.")
    Path data = Path.of(System.getProperty("user.home"), ".offshoot");

    @Option(
            names = "--database",
            paramLabel = "URL",
            description = "A PostgreSQL URL. Default: OFFSHOOT_DATABASE_URL, else H2 in the data folder.")
    String database = "";

    @Option(names = "--reset-password", description = "Replaces the password with a new one, and prints it.")
    boolean resetPassword;

    @Option(
            names = "--role",
            paramLabel = "ROLE",
            description = "web, worker or both. Default: OFFSHOOT_ROLE, else both.")
    String role = "";

    @Option(
            names = "--host-git",
            description = "Keeps the built-in host's repositories on this node, even if another had them.")
    boolean hostGit;

    ServiceOptions options(Map<String, String> inherited) {
        if (!role.matches("(?i)|web|worker|both")) {
            throw new StartupException("Give --role one of web, worker and both.");
        }
        Map<String, String> environment = new HashMap<>(inherited);
        if (!role.isEmpty()) {
            environment.put("OFFSHOOT_ROLE", role);
        }
        if (hostGit) {
            environment.put("OFFSHOOT_HOST_GIT", "true");
        }
        if (port < 0 || port > 65_535) {
            throw new StartupException("Give --port a number from 0 to 65535.");
        }
        String url = database.isEmpty() ? environment.getOrDefault("OFFSHOOT_DATABASE_URL", "") : database;
        return new ServiceOptions(
                address(),
                port,
                data,
                url.isEmpty() ? null : Database.parse(url),
                engineCommand(environment),
                environment);
    }

    private InetAddress address() {
        try {
            return InetAddress.getByName(bind);
        } catch (UnknownHostException e) {
            throw new StartupException(bind + " is no address. Give --bind one of this machine's, or 0.0.0.0.", e);
        }
    }

    private static List<String> engineCommand(Map<String, String> environment) {
        Path jar = Path.of(environment.getOrDefault("OFFSHOOT_ENGINE_JAR", ""));
        if (!Files.isRegularFile(jar)) {
            throw new StartupException(
                    "OFFSHOOT_ENGINE_JAR does not name the engine's jar. Start with ./offshoot, which sets it.");
        }
        // As in the launcher: the optimizing compiler would take a core from the workers.
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:ReservedCodeCacheSize=240m",
                "-XX:MetaspaceSize=256m"));
        // Java does not start with two collectors.
        if (Stream.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS")
                .noneMatch(name -> environment.getOrDefault(name, "").matches("(?s).*-XX:\\+Use\\w+GC.*"))) {
            command.add("-XX:+UseSerialGC");
        }
        command.addAll(List.of("-jar", jar.toAbsolutePath().normalize().toString()));
        return List.copyOf(command);
    }
}
