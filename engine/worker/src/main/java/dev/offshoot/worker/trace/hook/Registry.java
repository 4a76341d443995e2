package dev.offshoot.worker.trace.hook;

import java.util.Arrays;

/** What the hooks need to know about an instruction or a method, under a number that rewritten code can hold. */
public final class Registry {
    private static volatile Object[] entries = new Object[1024];
    private static int size;

    private Registry() {}

    public static synchronized int add(Object entry) {
        Object[] all = size < entries.length ? entries : Arrays.copyOf(entries, size * 2);
        all[size] = entry;
        entries = all;
        return size++;
    }

    static Object get(int number) {
        return entries[number];
    }
}
