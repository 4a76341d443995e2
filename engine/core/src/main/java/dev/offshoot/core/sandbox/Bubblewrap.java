package dev.offshoot.core.sandbox;

import dev.offshoot.isolation.Installations;
import dev.offshoot.isolation.Jdk;
import dev.offshoot.isolation.Mounts;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Gives each process namespaces of its own, in which only the files it was promised exist. */
final class Bubblewrap implements Sandbox {
    private static final List<Path> NETWORK = Mounts.paths("""
            /etc/resolv.conf /etc/host.conf /etc/gai.conf /etc/ssl/certs /etc/ssl/cert.pem /etc/ssl/openssl.cnf
            /etc/ca-certificates /etc/pki/ca-trust /etc/pki/java /etc/pki/tls/certs""");

    private static final String SCRATCH_BYTES = String.valueOf(512L << 20);

    private final Path program;
    private final boolean strict;
    private final Map<Path, List<Path>> filesOfJdk = new ConcurrentHashMap<>();

    /** The kernel ends a child when the thread that started it ends, so one thread that never does starts them all. */
    private final Executor starter = Executors.newSingleThreadExecutor(task -> {
        Thread thread = new Thread(task, "offshoot-sandbox");
        thread.setDaemon(true);
        return thread;
    });

    /** A strict one also bounds the folders that live in memory, and forbids namespaces. It needs version 0.8. */
    Bubblewrap(Path program, boolean strict) {
        this.program = program;
        this.strict = strict;
    }

    /** Containers and hardened kernels often have the program but refuse it. */
    boolean works() {
        Path home = Path.of(System.getProperty("java.home"));
        try {
            Process probe =
                    start(new Command(List.of("/bin/sh", "-c", ":"), home, Map.of(), List.of(), List.of(), false));
            try {
                return probe.waitFor(30, TimeUnit.SECONDS) && probe.exitValue() == 0;
            } finally {
                probe.destroyForcibly();
            }
        } catch (IOException e) {
            return false;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    @Override
    public String describe() {
        return "bubblewrap";
    }

    @Override
    public Process start(Command command) throws IOException {
        ProcessBuilder builder = Environment.apply(new ProcessBuilder(arguments(command)), variables(command, true));
        CompletableFuture<Process> started = new CompletableFuture<>();
        starter.execute(() -> {
            try {
                started.complete(builder.start());
            } catch (IOException | RuntimeException e) {
                started.completeExceptionally(e);
            }
        });
        try {
            return new ProcessTree(started.get());
        } catch (ExecutionException e) {
            throw new IOException("Cannot start " + command.arguments().get(0), e);
        } catch (InterruptedException e) {
            var unused = started.thenAccept(process -> new ProcessTree(process).destroyForcibly());
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
    }

    private List<String> arguments(Command command) throws IOException {
        List<String> arguments = new ArrayList<>(List.of(program.toString()));
        arguments.addAll(Mounts.NAMESPACES);
        if (!command.network()) {
            arguments.add("--unshare-net");
        }
        arguments.addAll(List.of("--die-with-parent", "--new-session", "--cap-drop", "ALL", "--hostname", "localhost"));
        arguments.addAll(List.of("--proc", "/proc", "--dev", "/dev"));
        String home = System.getProperty("user.home");
        if (strict) {
            arguments.addAll(List.of("--unshare-user", "--disable-userns"));
            Stream.of("/tmp", "/dev/shm", home)
                    .forEach(folder -> arguments.addAll(List.of("--size", SCRATCH_BYTES, "--tmpfs", folder)));
        } else {
            arguments.addAll(List.of("--tmpfs", "/tmp"));
            if (home.startsWith("/")) {
                arguments.addAll(List.of("--dir", home));
            }
        }
        variables(command, false).forEach((name, value) -> arguments.addAll(List.of("--setenv", name, value)));
        // The folders on the user's own PATH may not exist inside.
        String path = command.environment().getOrDefault("PATH", System.getenv().getOrDefault("PATH", "/usr/bin"));
        arguments.addAll(List.of("--setenv", "PATH", path + ":/usr/bin:/bin"));
        arguments.addAll(mounts(command).arguments());
        if (strict) {
            arguments.addAll(List.of("--remount-ro", "/dev", "--remount-ro", "/"));
        }
        arguments.addAll(
                List.of("--chdir", command.workingDirectory().toAbsolutePath().toString(), "--"));
        arguments.addAll(command.arguments());
        return arguments;
    }

    /**
     * The user's own variables, which may be secret, stay off the command line. Any other may be the project's, such as
     * {@code LD_PRELOAD}, and must not reach bubblewrap itself.
     */
    private static Map<String, String> variables(Command command, boolean theUsers) {
        Map<String, String> variables = new TreeMap<>(command.environment());
        variables
                .entrySet()
                .removeIf(variable -> theUsers != variable.getValue().equals(System.getenv(variable.getKey())));
        return variables;
    }

    private Mounts mounts(Command command) throws IOException {
        Mounts mounts = Mounts.ofTheSystem();
        if (command.network()) {
            mounts.read(NETWORK);
        }
        for (Path jdk : jdks(command)) {
            mounts.read(filesOfJdk.computeIfAbsent(jdk, Installations::filesOf));
        }
        mounts.read(command.readable());
        mounts.write(command.writable());
        mounts.readUnlessVisible(command.workingDirectory().toAbsolutePath().normalize());
        return mounts;
    }

    private static List<Path> jdks(Command command) {
        String ours = System.getProperty("java.home");
        String ofProgram = command.arguments().get(0).replaceFirst("/bin/javac?$", "");
        return Stream.of(ours, ofProgram)
                .distinct()
                .map(Path::of)
                .filter(home -> home.isAbsolute() && Jdk.at(home).isPresent())
                .toList();
    }
}
