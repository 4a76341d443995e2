package dev.offshoot.worker;

import java.util.List;

/** Where a template reads the current candidate's values: one method a type, named as in a JVM descriptor. */
public final class Holes {
    private static volatile Object[] values = {};

    private Holes() {}

    /** Sets the values for the next run. Strings are copied, so that each has an identity of its own. */
    public static void fill(List<Object> candidateValues) {
        Object[] fresh = candidateValues.toArray();
        for (int index = 0; index < fresh.length; index++) {
            if (fresh[index] instanceof String) {
                fresh[index] = new String(((String) fresh[index]).toCharArray());
            }
        }
        values = fresh;
    }

    public static boolean z(int index) {
        return (Boolean) values[index];
    }

    public static byte b(int index) {
        return (Byte) values[index];
    }

    public static char c(int index) {
        return (Character) values[index];
    }

    /** A short; {@code s} is taken by strings. */
    public static short h(int index) {
        return (Short) values[index];
    }

    public static int i(int index) {
        return (Integer) values[index];
    }

    public static long j(int index) {
        return (Long) values[index];
    }

    public static float f(int index) {
        return (Float) values[index];
    }

    public static double d(int index) {
        return (Double) values[index];
    }

    /** The same object throughout a run, as a literal would be. */
    public static String s(int index) {
        return (String) values[index];
    }

    public static <E extends Enum<E>> E e(int index, Class<E> type) {
        return type.getEnumConstants()[((EnumValue) values[index]).ordinal()];
    }
}
