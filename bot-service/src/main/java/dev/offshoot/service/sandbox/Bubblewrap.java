package dev.offshoot.service.sandbox;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import com.sun.security.auth.module.UnixSystem;
import dev.offshoot.isolation.Installations;
import dev.offshoot.isolation.Mounts;
import dev.offshoot.isolation.PackageWire;
import dev.offshoot.service.config.ServiceOptions;
import dev.offshoot.service.packages.Downloads;
import dev.offshoot.service.packages.PackageProxy;
import dev.offshoot.service.sandbox.Furniture.Bind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The sandbox: no network, no capability, and no file but the job's own and the toolchain. */
public final class Bubblewrap implements Enclosure {
    private static final int NOBODY = 65_534;

    /** A fresh /proc, since one with bubblewrap's covers on it cannot be mounted again further in. */
    private static final String GIVE_UP_ROOT = "mount -n -t proc proc /proc && exec setpriv --reuid=" + NOBODY
            + " --regid=" + NOBODY + " --clear-groups --inh-caps=-all --bounding-set=-all -- \"$@\"";

    private final Path program;
    private final Toolchain toolchain;
    private final Quota quota;
    private final Downloads downloads;
    private final boolean asRoot = new UnixSystem().getUid() == 0;

    private Bubblewrap(Path program, Toolchain toolchain, Quota quota, Downloads downloads) {
        this.program = program;
        this.toolchain = toolchain;
        this.quota = quota;
        this.downloads = downloads;
    }

    /** Empty if the program is not installed. Whether the kernel lets it work shows only in a {@link #trial}. */
    public static Optional<Bubblewrap> find(ServiceOptions options) throws IOException {
        Optional<Path> program = Installations.onPath("bwrap", options.environment());
        return program.isEmpty()
                ? Optional.empty()
                : Optional.of(new Bubblewrap(
                        program.get(), Toolchain.of(options), Quota.of(options), new Downloads(options)));
    }

    /** A command that succeeds inside only if Java starts there, and the engine can make sandboxes of its own. */
    public static List<String> trial() {
        List<String> command =
                words("bwrap --unshare-all --unshare-user --disable-userns --ro-bind / / --proc /proc --");
        command.addAll(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-Xmx16m", "-version"));
        return command;
    }

    @Override
    public Path inside(Workspace workspace, Path path) {
        return path.equals(workspace.engineCache())
                ? Furniture.ENGINE_CACHE
                : Furniture.ROOT.resolve(workspace.scratch().relativize(path));
    }

    @Override
    public Launch prepare(Workspace workspace, List<String> command) throws IOException {
        Path socket = workspace.scratch().resolve("packages");
        List<Bind> binds = Furniture.setOut(workspace, toolchain, socket);
        var proxy = new PackageProxy(downloads, socket);
        try {
            List<String> line = new ArrayList<>();
            if (asRoot) {
                handOver(workspace, binds);
                line.addAll(givingUpRoot(workspace, binds));
            }
            line.addAll(walls(workspace, binds));
            line.addAll(words("prlimit --core=0 --nproc=%d --data=%d --fsize=%d --"
                    .formatted(quota.processes(), quota.memoryBytes(), quota.diskBytes())));
            line.addAll(Toolchain.withJavaOption(command, heapSizing()));
            return new Launch(line, environment(proxy), proxy);
        } catch (IOException | RuntimeException e) {
            proxy.close();
            throw e;
        }
    }

    /** Root stays root to the kernel in a user namespace: it would own the system's files, and know no process limit. */
    private List<String> givingUpRoot(Workspace workspace, List<Bind> binds) {
        List<String> line = words("--unshare-pid --die-with-parent --dev /dev --dir /proc --cap-drop ALL");
        line.add(0, program.toString());
        Stream.of("SYS_ADMIN", "SETUID", "SETGID", "SETPCAP")
                .forEach(capability -> line.addAll(List.of("--cap-add", "CAP_" + capability)));
        line.addAll(mounts(workspace.temporary(), binds, true));
        line.addAll(List.of("--chdir", "/", "--", "/bin/sh", "-c", GIVE_UP_ROOT, "sh"));
        return line;
    }

    private List<String> walls(Workspace workspace, List<Bind> binds) {
        List<String> line = words("--unshare-net --unshare-user --uid 1000 --gid 1000 --cap-drop ALL --new-session "
                + "--die-with-parent --hostname localhost --proc /proc --dev /dev");
        line.addAll(0, Mounts.NAMESPACES);
        line.add(0, asRoot ? "bwrap" : program.toString());
        line.addAll(mounts(asRoot ? Path.of("/tmp") : workspace.temporary(), binds, !asRoot));
        line.addAll(words("--remount-ro /dev --remount-ro / --chdir " + Furniture.ROOT + " --"));
        return line;
    }

    /** The temporary folder comes first, since the toolchain may lie in it. */
    private List<String> mounts(Path temporary, List<Bind> binds, boolean fromTheMachine) {
        List<String> line = new ArrayList<>(List.of("--bind", temporary.toString(), "/tmp"));
        List<String> mounts = new ArrayList<>(toolchain.mounts());
        for (Bind bind : binds) {
            mounts.add(bind.writable() ? "--bind" : "--ro-bind");
            mounts.add((fromTheMachine ? bind.source() : bind.target()).toString());
            mounts.add(bind.target().toString());
        }
        for (int at = 0; at < mounts.size(); at += 3) {
            // Left to itself, bubblewrap would make the folders above a mount its owner's alone.
            line.addAll(
                    List.of("--dir", String.valueOf(Path.of(mounts.get(at + 2)).getParent())));
            line.addAll(mounts.subList(at, at + 3));
        }
        return line;
    }

    /** Of a cache only the top: what is in it was made by the same user, and another job may be changing it. */
    private static void handOver(Workspace workspace, List<Bind> binds) throws IOException {
        Files.setAttribute(workspace.temporary(), "unix:uid", NOBODY);
        for (Bind bind : binds) {
            int depth = bind.source().startsWith(workspace.cache()) ? 0 : Integer.MAX_VALUE;
            try (Stream<Path> paths = Files.walk(bind.source(), depth)) {
                for (Path path : paths.toList()) {
                    Files.setAttribute(path, "unix:uid", NOBODY, NOFOLLOW_LINKS);
                    Files.setAttribute(path, "unix:gid", NOBODY, NOFOLLOW_LINKS);
                }
            }
        }
    }

    /** Else each JVM would size its heap by the whole machine. */
    private String heapSizing() {
        return "-XX:MaxRAM=" + quota.memoryBytes();
    }

    private Map<String, String> environment(PackageProxy proxy) {
        String java = System.getProperty("java.home");
        Map<String, String> variables = new HashMap<>(Map.of(
                "PATH",
                java + "/bin:/usr/local/bin:/usr/bin:/bin",
                "JAVA_HOME",
                java,
                "HOME",
                Furniture.HOME.toString(),
                "USER",
                "build",
                "LANG",
                "C.UTF-8",
                "MAVEN_OPTS",
                heapSizing(),
                "MVNW_REPOURL",
                Furniture.PACKAGES));
        variables.put(PackageWire.SOCKET_VARIABLE, Furniture.SOCKET.toString());
        variables.put(PackageWire.KEY_VARIABLE, proxy.key());
        variables.put("OFFSHOOT_GRADLE_MIRROR", Furniture.PACKAGES);
        variables.put("OFFSHOOT_GRADLE_PLUGINS", Furniture.PACKAGES + Downloads.GRADLE_PLUGINS);
        variables.put("OFFSHOOT_GRADLE_DISTRIBUTIONS", Furniture.PACKAGES + Downloads.GRADLE_DISTRIBUTIONS);
        variables.putAll(toolchain.variables());
        return variables;
    }

    private static List<String> words(String text) {
        return new ArrayList<>(List.of(text.split(" ", -1)));
    }
}
