package dev.offshoot.service.sandbox;

import dev.offshoot.isolation.PackageWire;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;

/** The home folder and system files that a job gets in place of the machine's, and where each part of it is mounted. */
final class Furniture {
    static final Path ROOT = Path.of("/run/offshoot");
    static final Path HOME = ROOT.resolve("home");
    static final Path ENGINE_CACHE = ROOT.resolve("cache");
    static final Path SOCKET = ROOT.resolve("packages");
    static final String PACKAGES = "http://127.0.0.1:" + PackageWire.PORT;

    private static final String SETTINGS = """
            <settings>
              <mirrors>
                <mirror><id>offshoot</id><mirrorOf>external:*</mirrorOf><url>%s</url></mirror>
              </mirrors>
            </settings>
            """.formatted(PACKAGES);

    private Furniture() {}

    record Bind(Path source, Path target, boolean writable) {}

    /** Each folder is mounted by itself, so the job cannot swap one for a link that the service would follow. */
    static List<Bind> setOut(Workspace workspace, Toolchain toolchain, Path socket) throws IOException {
        Path home = workspace.scratch().resolve("home");
        List<Bind> binds = new ArrayList<>(List.of(
                new Bind(workspace.project(), ROOT.resolve("project"), true),
                new Bind(workspace.out(), ROOT.resolve("out"), true),
                new Bind(workspace.inputs(), ROOT.resolve("inputs"), false),
                new Bind(Files.createDirectories(workspace.engineCache()), ENGINE_CACHE, true),
                new Bind(socket, SOCKET, true),
                new Bind(home, HOME, true)));
        for (String cache : List.of(".m2/repository", ".m2/wrapper", ".gradle/caches", ".gradle/wrapper")) {
            Files.createDirectories(home.resolve(cache));
            String name = cache.replace(".m2/", "").replace(".gradle/", "gradle-");
            binds.add(new Bind(Files.createDirectories(workspace.cache().resolve(name)), HOME.resolve(cache), true));
        }
        Files.writeString(home.resolve(".m2/settings.xml"), SETTINGS);
        binds.add(file(workspace, Path.of("/etc/passwd"), "build:x:1000:1000::" + HOME + ":/bin/sh\n"));
        binds.add(file(workspace, Path.of("/etc/group"), "build:x:1000:\n"));
        binds.add(file(workspace, Path.of("/etc/hosts"), "127.0.0.1 localhost\n::1 localhost\n"));
        for (Path settings : toolchain.mavenSettings()) {
            binds.add(file(workspace, settings, "<settings/>\n"));
        }
        return binds;
    }

    private static Bind file(Workspace workspace, Path target, String content) throws IOException {
        Path file = Files.writeString(Files.createTempFile(workspace.scratch(), "file", ""), content);
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("r--r--r--"));
        return new Bind(file, target, false);
    }
}
