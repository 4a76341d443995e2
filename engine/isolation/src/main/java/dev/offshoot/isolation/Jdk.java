package dev.offshoot.isolation;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A JDK that is installed on this machine.
 *
 * @param release such as 8 or 21
 */
public record Jdk(Path home, int release) {
    /** Names further JDKs, as {@code PATH} names folders. */
    public static final String VARIABLE = "OFFSHOOT_JDKS";

    private static final Pattern VERSION = Pattern.compile("(?m)^JAVA_VERSION=\"?(?:1\\.)?(\\d{1,3})");
    private static final Pattern TOOLCHAIN = Pattern.compile("<jdkHome>([^<]+)</");
    private static final List<String> OF_THE_MACHINE =
            List.of("/usr/lib/jvm", "/usr/java", "/opt", "/opt/java", "/Library/Java/JavaVirtualMachines");
    private static final List<String> OF_THE_USER = List.of(
            ".sdkman/candidates/java",
            ".jdks",
            ".gradle/jdks",
            ".asdf/installs/java",
            ".local/share/mise/installs/java",
            "Library/Java/JavaVirtualMachines");

    /** The one that this program runs on. */
    public static Jdk ours() {
        return new Jdk(
                Path.of(System.getProperty("java.home")), Runtime.version().feature());
    }

    /** One for each release, the oldest first. Ours, and those that a variable names, win over the rest. */
    public static List<Jdk> installed(Map<String, String> environment) {
        List<Path> homes = new ArrayList<>();
        Stream.of(environment.getOrDefault(VARIABLE, "").split(File.pathSeparator, -1))
                .map(Path::of)
                .forEach(homes::add);
        new TreeMap<>(environment).forEach((name, value) -> {
            if (name.matches("JAVA_HOME_\\d+_\\w+")) {
                homes.add(Path.of(value));
            }
        });
        Path user = Path.of(System.getProperty("user.home"));
        TOOLCHAIN
                .matcher(textOf(user.resolve(".m2/toolchains.xml")))
                .results()
                .forEach(match -> homes.add(Path.of(match.group(1).strip())));
        Stream.concat(
                        OF_THE_MACHINE.stream().map(Path::of),
                        OF_THE_USER.stream().map(user::resolve))
                .forEach(shelf -> Stream.ofNullable(shelf.toFile().listFiles())
                        .flatMap(Stream::of)
                        .map(File::toPath)
                        .sorted()
                        .forEach(homes::add));
        Map<Integer, Jdk> byRelease = new TreeMap<>(Map.of(ours().release(), ours()));
        homes.stream()
                .filter(Path::isAbsolute)
                .flatMap(home -> at(home).stream())
                .forEach(jdk -> byRelease.putIfAbsent(jdk.release(), jdk));
        return List.copyOf(byRelease.values());
    }

    /** Empty for a folder that holds no compiler. */
    public static Optional<Jdk> at(Path folder) {
        return Stream.of("lib/jvm", "Contents/Home", "")
                .map(folder::resolve)
                .filter(home ->
                        Files.isExecutable(home.resolve("bin/javac")) || Files.exists(home.resolve("bin/javac.exe")))
                .flatMap(home -> releaseOf(home).map(release -> new Jdk(real(home), release)).stream())
                .findFirst();
    }

    public Path program(String name) {
        return home.resolve("bin").resolve(name);
    }

    /** Some builds have no release file. */
    private static Optional<Integer> releaseOf(Path home) {
        return VERSION.matcher(textOf(home.resolve("release")))
                .results()
                .map(match -> Integer.valueOf(match.group(1)))
                .findFirst()
                .or(() -> releaseInManifest(home.resolve("lib/jrt-fs.jar")))
                .or(() -> Optional.of(8).filter(any -> Files.exists(home.resolve("jre/lib/rt.jar"))));
    }

    private static Optional<Integer> releaseInManifest(Path jar) {
        try (var file = new JarFile(jar.toFile())) {
            return Optional.ofNullable(file.getManifest())
                    .map(manifest -> manifest.getMainAttributes().getValue("Implementation-Version"))
                    .map(version -> Runtime.Version.parse(version).feature());
        } catch (IOException | IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    private static Path real(Path home) {
        try {
            return home.toRealPath();
        } catch (IOException e) {
            return home;
        }
    }

    private static String textOf(Path file) {
        try {
            return Files.readString(file, StandardCharsets.ISO_8859_1);
        } catch (IOException e) {
            return "";
        }
    }
}
