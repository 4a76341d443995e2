package dev.offshoot.service.sandbox;

import dev.offshoot.isolation.Installations;
import dev.offshoot.isolation.Mounts;
import dev.offshoot.service.config.ServiceOptions;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The programs that the sandbox shows: the system's, the JDK, Maven and the engine.
 *
 * @param mounts as bubblewrap's arguments
 * @param mavenSettings those of Maven's installation, which may hold passwords
 */
record Toolchain(List<String> mounts, Optional<Path> maven, List<Path> mavenSettings) {
    static Toolchain of(ServiceOptions options) throws IOException {
        Mounts mounts = Mounts.ofTheSystem();
        mounts.read(Installations.filesOf(Path.of(System.getProperty("java.home"))));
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
        return new Toolchain(
                mounts.arguments(),
                mavens.stream().findFirst(),
                settings.stream().distinct().toList());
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
