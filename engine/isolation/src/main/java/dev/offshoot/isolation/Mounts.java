package dev.offshoot.isolation;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The fewest bind mounts that give a process the access it asked for. */
public final class Mounts {
    private static final List<Path> SYSTEM = paths("""
            /usr /bin /sbin /lib /lib32 /lib64 /libx32 /nix/store
            /etc/alternatives /etc/passwd /etc/group /etc/nsswitch.conf /etc/hosts /etc/localtime /etc/timezone
            /etc/ld.so.cache /etc/fonts /etc/os-release /etc/crypto-policies /etc/mime.types /sys/devices/system/cpu
            /sys/fs/cgroup""");

    /** All but the network's and the cgroup's. In a cgroup namespace the JDK's operating system bean fails to load. */
    public static final List<String> NAMESPACES =
            List.of("--unshare-user-try", "--unshare-ipc", "--unshare-pid", "--unshare-uts");

    /** Each mount costs more than the last, and bubblewrap takes only 9,000 arguments. */
    private static final int MANY_FILES = 200;

    /** Whether each path is writable. Sorted, so a folder comes before what it holds. */
    private final Map<Path, Boolean> wanted = new TreeMap<>();

    /** The machine's programs, and the few settings that they need to start. */
    public static Mounts ofTheSystem() throws IOException {
        Mounts mounts = new Mounts();
        mounts.read(SYSTEM);
        return mounts;
    }

    public static List<Path> paths(String separatedBySpace) {
        return Stream.of(separatedBySpace.split("\\s+", -1)).map(Path::of).toList();
    }

    public void read(Collection<Path> paths) throws IOException {
        Map<Path, Long> byFolder =
                paths.stream().collect(Collectors.groupingBy(path -> path.resolveSibling("."), Collectors.counting()));
        for (Path path : paths) {
            add(paths.size() > MANY_FILES ? shelfOr(path, byFolder) : path, false);
        }
    }

    public void write(Collection<Path> paths) throws IOException {
        for (Path path : paths) {
            add(path, true);
        }
    }

    public void readUnlessVisible(Path path) throws IOException {
        if (wanted.keySet().stream().noneMatch(path::startsWith)) {
            add(path, false);
        }
    }

    public List<String> arguments() {
        Map<Path, Boolean> made = new HashMap<>();
        List<String> arguments = new ArrayList<>();
        wanted.forEach((path, writable) -> {
            Path outer = path.getParent();
            while (outer != null && !made.containsKey(outer)) {
                outer = outer.getParent();
            }
            if (outer == null || !writable.equals(made.get(outer))) {
                made.put(path, writable);
                arguments.addAll(List.of(writable ? "--bind" : "--ro-bind", path.toString(), path.toString()));
            }
        });
        return arguments;
    }

    private void add(Path path, boolean writable) throws IOException {
        if (Files.exists(path)) {
            wanted.merge(path.toAbsolutePath().normalize(), writable, Boolean::logicalOr);
            wanted.merge(path.toRealPath(), writable, Boolean::logicalOr);
        }
    }

    /** For a jar: the cache that it is in, or a folder that holds very many. */
    private static Path shelfOr(Path path, Map<Path, Long> byFolder) {
        if (path.toString().endsWith(".jar")) {
            if (byFolder.getOrDefault(path.resolveSibling("."), 0L) > MANY_FILES) {
                return path.resolveSibling(".");
            }
            for (Path folder = path.getParent(); folder != null; folder = folder.getParent()) {
                if (folder.endsWith(".m2/repository") || folder.endsWith("modules-2/files-2.1")) {
                    return folder;
                }
            }
        }
        return path;
    }
}
