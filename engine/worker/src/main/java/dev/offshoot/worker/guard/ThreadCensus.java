package dev.offshoot.worker.guard;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Finds threads that a run left behind. It costs next to nothing while no thread starts. */
public final class ThreadCensus {
    private static final int PATIENCE_MILLIS = 250;

    /** Where the JDK's pools, timers and cleaners wait for work. */
    private static final List<String> IDLE = Arrays.asList(
            "java.util.concurrent.ThreadPoolExecutor.getTask",
            "java.util.concurrent.ForkJoinPool.awaitWork",
            "java.util.concurrent.DelayScheduler.loop",
            "java.util.TimerThread.mainLoop",
            "java.lang.ref.ReferenceQueue.remove");

    private final ThreadMXBean jvm = ManagementFactory.getThreadMXBean();
    private Set<Thread> known = Collections.emptySet();
    private long everStarted = -1;

    /** Accepts the threads that are alive now. */
    public void take() {
        long started = jvm.getTotalStartedThreadCount();
        if (started != everStarted) {
            everStarted = started;
            known = alive();
        }
    }

    /** A thread started since {@link #take} that, given a moment, neither ends nor idles as a daemon in a pool. */
    public @Nullable Thread stray() {
        if (jvm.getTotalStartedThreadCount() == everStarted) {
            return null;
        }
        Thread stray = findStray();
        for (int waited = 0; stray != null && waited < PATIENCE_MILLIS; waited++) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(1));
            stray = findStray();
        }
        return stray;
    }

    public int size() {
        return known.size();
    }

    private @Nullable Thread findStray() {
        for (Thread thread : alive()) {
            if (!known.contains(thread) && !isHarmless(thread) && thread.isAlive()) {
                return thread;
            }
        }
        return null;
    }

    private static boolean isHarmless(Thread thread) {
        if (!thread.isDaemon()) {
            return false;
        }
        ThreadGroup group = thread.getThreadGroup();
        if (group == null || group.getParent() == null) {
            return true; // Ended, or one of the JVM's own.
        }
        for (StackTraceElement frame : thread.getStackTrace()) {
            if (IDLE.contains(frame.getClassName() + "." + frame.getMethodName())) {
                return true;
            }
            if (!frame.getClassName().matches("(java|jdk|sun)\\..*")) {
                return false;
            }
        }
        return false;
    }

    private static Set<Thread> alive() {
        ThreadGroup root = Thread.currentThread().getThreadGroup();
        while (root.getParent() != null) {
            root = root.getParent();
        }
        Thread[] threads = new Thread[2 * root.activeCount() + 16];
        return new HashSet<>(Arrays.asList(threads).subList(0, root.enumerate(threads)));
    }
}
