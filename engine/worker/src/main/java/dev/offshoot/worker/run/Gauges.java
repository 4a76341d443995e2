package dev.offshoot.worker.run;

import java.lang.management.ClassLoadingMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryUsage;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;

/** Readings of the JVM. */
final class Gauges {
    private static final long MAX_METASPACE_GROWTH = 256L << 20;

    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final ClassLoadingMXBean classes = ManagementFactory.getClassLoadingMXBean();
    private long firstMetaspace = -1;

    long classesLoaded() {
        return classes.getTotalLoadedClassCount();
    }

    /** Bytes since the thread began; constant on a JVM that does not count them. */
    long allocatedBy(Thread thread) {
        return threads instanceof com.sun.management.ThreadMXBean
                ? ((com.sun.management.ThreadMXBean) threads).getThreadAllocatedBytes(thread.getId())
                : 0;
    }

    long cpuNanos(Thread thread) {
        return threads.isThreadCpuTimeSupported() ? threads.getThreadCpuTime(thread.getId()) : System.nanoTime();
    }

    /** Whether it is in a system call such as a read, which may be blocked or may only be waiting for a processor. */
    boolean isInNative(Thread thread) {
        ThreadInfo info = threads.getThreadInfo(thread.getId());
        return info != null && info.isInNative();
    }

    boolean heapIsFilling() {
        if (heapShare() < 0.75) {
            return false;
        }
        System.gc();
        return heapShare() > 0.5;
    }

    /** Shells are never unloaded. Growth is measured from the first reading, by when the project's own are in. */
    boolean metaspaceIsFilling() {
        for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
            if (pool.getName().equals("Metaspace")) {
                MemoryUsage usage = pool.getUsage();
                if (firstMetaspace < 0) {
                    firstMetaspace = usage.getUsed();
                }
                long room = usage.getMax() < 0 ? Long.MAX_VALUE : (usage.getMax() - firstMetaspace) / 2;
                return usage.getUsed() - firstMetaspace > Math.min(MAX_METASPACE_GROWTH, room);
            }
        }
        return false;
    }

    private static double heapShare() {
        Runtime heap = Runtime.getRuntime();
        return (heap.totalMemory() - heap.freeMemory()) / (double) heap.maxMemory();
    }
}
