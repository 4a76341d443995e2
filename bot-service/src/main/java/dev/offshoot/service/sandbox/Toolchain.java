package dev.offshoot.service.sandbox;

import dev.offshoot.isolation.Installations;
import dev.offshoot.isolation.Jdk;
import dev.offshoot.isolation.Mounts;
import dev.offshoot.service.config.ServiceOptions;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The programs that the sandbox shows: the system's, the JDKs, Maven, Gradle and the engine.
 *
 * @param mounts as bubblewrap's arguments
 * @param variables what tells the engine where they are
 * @param mavenSettings those of Maven's installation, which may hold passwords
 */
record Toolchain(List<String> mounts, Map<String, String> variables, List<Path> mavenSettings) {
    static Toolchain of(ServiceOptions options) throws IOException {
        Mounts mounts = Mounts.ofTheSystem();
        Map<String, String> variables = new HashMap<>();
        List<Path> jdks =
                Jdk.installed(options.environment()).stream().map(Jdk::home).toList();
        for (Path jdk : jdks) {
            mounts.read(Installations.filesOf(jdk));
        }
        variables.put(Jdk.VARIABLE, jdks.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)));
        Path gradle = Installations.gradle(options.environment())
                .map(script -> script.resolveSibling("..").normalize())
                .filter(home -> Files.isDirectory(home.resolve("lib/plugins")))
                .orElse(null);
        if (gradle != null) {
            mounts.read(Installations.filesOf(gradle));
            variables.put("GRADLE_HOME", gradle.toString());
        }
        for (String word : options.engineCommand()) {
            for (String entry : word.split(File.pathSeparator, -1)) {
                if (entry.startsWith("/")) {
                    Path file = Path.of(entry);
                    mounts.read(entry.endsWith(".jar") ? List.of(file, file.resolveSibling("lib")) : List.of(file));
                }
            }
        }
        List<Path> mavens = new ArrayList<>();
        List<Path> settings = new ArrayList<>();
        for (Path program : mavenPrograms(options)) {
            Path home = program.toRealPath().resolveSibling("..").normalize();
            if (Files.isDirectory(home.resolve("boot"))) {
                mavens.add(home);
                mounts.read(Installations.filesOf(home));
                if (Files.isRegularFile(home.resolve("conf/settings.xml"))) {
                    settings.add(home.resolve("conf/settings.xml").toRealPath());
                }
            }
        }
        mavens.stream().findFirst().ifPresent(home -> variables.put("OFFSHOOT_MAVEN_HOME", home.toString()));
        return new Toolchain(
                mounts.arguments(), variables, settings.stream().distinct().toList());
    }

    private static List<Path> mavenPrograms(ServiceOptions options) {
        return Stream.concat(
                        Installations.onPath("mvn", options.environment()).stream(),
                        Stream.of(Path.of(options.text("OFFSHOOT_MAVEN_HOME"), "bin", "mvn"), Path.of("/usr/bin/mvn")))
                .filter(program -> program.isAbsolute() && Files.isRegularFile(program))
                .toList();
    }

    static List<String> withJavaOption(List<String> command, String option) {
        List<String> longer = new ArrayList<>(command);
        if (Path.of(command.get(0)).endsWith("java")) {
            longer.add(1, option);
        }
        return longer;
    }
}
