package dev.offshoot.worker.verify.hook;

import java.time.Instant;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;

/** Stands in for what a JVM leaves to chance, so that two runs are sure to differ in it, and not merely likely to. */
public final class Chance {
    private static final Set<Class<?>> HASHED_ALREADY = Collections.newSetFromMap(new IdentityHashMap<>());
    private static final int LAST_BUCKET = 0xFFFF;

    private static volatile boolean enumsBackwards;
    private static volatile long clockShift;
    private static volatile long salt;
    private static volatile boolean reverse;
    private static volatile boolean consulted;

    private Chance() {}

    /** Once, before any hook is called. Enums that are loaded may be in hash tables, so they keep their hashes. */
    public static void orderEnums(boolean backwards, Class<?>[] loaded) {
        enumsBackwards = backwards;
        for (Class<?> type : loaded) {
            if (Enum.class.isAssignableFrom(type)) {
                HASHED_ALREADY.add(type);
            }
        }
    }

    /** Between runs: sets how far the clock is ahead, and where and which way {@code Set.of} and {@code Map.of} iterate. */
    public static void set(long aheadMillis, int start, boolean backwards) {
        clockShift = aheadMillis;
        salt = Integer.toUnsignedLong(start);
        reverse = backwards;
    }

    /** Whether the clock or a random number was read since the last time that this was asked. */
    public static boolean wasConsulted() {
        boolean was = consulted;
        consulted = false;
        return was;
    }

    public static void consult() {
        consulted = true;
    }

    public static long millis(long real) {
        consulted = true;
        return real + clockShift;
    }

    public static Instant instant(Instant real) {
        consulted = true;
        return real.plusMillis(clockShift);
    }

    public static long salt() {
        return salt;
    }

    public static boolean reverse() {
        return reverse;
    }

    @SuppressWarnings("EnumOrdinal") // Any order will do, if it can be turned round.
    public static int hash(int real, Enum<?> constant) {
        if (HASHED_ALREADY.contains(constant.getDeclaringClass())) {
            return real;
        }
        return enumsBackwards ? LAST_BUCKET - constant.ordinal() : constant.ordinal();
    }
}
