package dev.offshoot.worker.guard;

import java.io.File;
import java.net.DatagramPacket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketException;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Decides what code may do, on any thread. The agent makes the JDK call the hooks here, which {@link GuardSites} lists.
 * Nothing is refused until a policy is set.
 */
@SuppressWarnings("StaticAssignmentOfThrowable") // A trip is kept as evidence, and never thrown again.
public final class Guards {
    /** How much is refused. */
    public enum Policy {
        OFF,
        /** No exit; and beyond loopback, the network fails as it does on a machine that is offline. */
        EXISTING_TESTS,
        /** No exit, child process, socket or name lookup, and no change to a file outside the temp folder. */
        GENERATED_INPUTS
    }

    private static final TempFolder TEMP = new TempFolder(new File(System.getProperty("java.io.tmpdir")));

    private static volatile Policy policy = Policy.OFF;
    private static volatile @Nullable GuardTripped trip;
    private static volatile @Nullable GuardTripped tripInInitializer;
    private static volatile @Nullable Thread leaving;

    private Guards() {}

    /** Sets the policy and forgets the last trip. */
    public static void enforce(Policy newPolicy) {
        trip = null;
        policy = newPolicy;
    }

    /** The first thing refused since {@link #enforce}, even if its error was swallowed. */
    public static @Nullable GuardTripped trip() {
        return trip;
    }

    /** The last thing ever refused to a static initializer, whose class may be unusable since. */
    public static @Nullable GuardTripped tripInInitializer() {
        return tripInInitializer;
    }

    /** Ends the JVM at once, with the guards still up for every other thread. */
    public static synchronized void halt(int status) {
        leaving = Thread.currentThread();
        Runtime.getRuntime().halt(status);
    }

    public static void exit() {
        if (policy != Policy.OFF && !Thread.currentThread().equals(leaving)) {
            throw refuse("ends the JVM");
        }
    }

    public static void process() {
        if (policy == Policy.GENERATED_INPUTS) {
            throw refuse("starts or ends a process");
        }
    }

    /** Before a change to a file's contents or attributes, which follows links. */
    public static void write(@Nullable Object file) {
        if (policy == Policy.GENERATED_INPUTS && file != null && !TEMP.mayWrite(file)) {
            throw refuse("writes to " + file);
        }
    }

    public static void open(@Nullable Object file, @Nullable Object modeOrOptions) {
        if (policy == Policy.GENERATED_INPUTS && opensToChange(modeOrOptions)) {
            write(file);
        }
    }

    /** Before a name is added to a folder or taken from it, which leaves a link's target alone. */
    public static void entry(@Nullable Object file) {
        if (policy == Policy.GENERATED_INPUTS && file != null && !TEMP.mayReplace(file)) {
            throw refuse("creates, moves or deletes " + file);
        }
    }

    /** Making a folder that exists changes nothing, and {@code Files.createDirectories} tries just that. */
    public static void folder(@Nullable Object file) {
        if (policy == Policy.GENERATED_INPUTS && file != null && !TempFolder.isFolder(file)) {
            entry(file);
        }
    }

    public static void tempFileIn(@Nullable Object folder) {
        if (folder != null) {
            entry(new File((File) folder, "a temporary file"));
        }
    }

    public static void entryIn(Object folder, @Nullable Object name) {
        if (name != null) {
            entry(((Path) folder).resolve((Path) name));
        }
    }

    public static void openIn(Object folder, @Nullable Object name, @Nullable Object options) {
        if (name != null) {
            open(((Path) folder).resolve((Path) name), options);
        }
    }

    public static void bind() {
        if (policy == Policy.GENERATED_INPUTS) {
            throw refuse("opens a socket");
        }
    }

    public static void connect(@Nullable Object destination) throws SocketException {
        bind();
        if (policy == Policy.EXISTING_TESTS && isRemote(destination)) {
            throw new SocketException("Network is unreachable");
        }
    }

    public static void lookUp(@Nullable Object host) throws UnknownHostException {
        if (policy == Policy.GENERATED_INPUTS) {
            throw refuse("looks up the host " + host);
        }
        if (policy == Policy.EXISTING_TESTS && !"localhost".equalsIgnoreCase(String.valueOf(host))) {
            throw new UnknownHostException(String.valueOf(host));
        }
    }

    public static void lookUpAddress(Object address) {
        if (policy == Policy.GENERATED_INPUTS) {
            throw refuse("looks up the name of " + ((InetAddress) address).getHostAddress());
        }
    }

    private static boolean isRemote(@Nullable Object destination) {
        if (destination instanceof DatagramPacket) {
            return isRemote(((DatagramPacket) destination).getAddress());
        }
        if (destination instanceof InetSocketAddress) {
            return isRemote(((InetSocketAddress) destination).getAddress());
        }
        return destination instanceof InetAddress
                && !((InetAddress) destination).isLoopbackAddress()
                && !((InetAddress) destination).isAnyLocalAddress();
    }

    private static boolean opensToChange(@Nullable Object modeOrOptions) {
        if (modeOrOptions instanceof Set) {
            Set<?> options = (Set<?>) modeOrOptions;
            return options.contains(StandardOpenOption.WRITE)
                    || options.contains(StandardOpenOption.APPEND)
                    || options.contains(StandardOpenOption.DELETE_ON_CLOSE);
        }
        return modeOrOptions instanceof String && ((String) modeOrOptions).startsWith("rw");
    }

    private static GuardTripped refuse(String attempt) {
        GuardTripped refusal = new GuardTripped(attempt);
        if (trip == null) {
            trip = refusal;
        }
        if (Exhaustion.inInitializer(refusal)) {
            tripInInitializer = refusal;
        }
        return refusal;
    }
}
