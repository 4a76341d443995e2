package house;

import java.io.IOException;

public final class Odds {
    private Odds() {}

    private static final class Hidden {}

    public static int one() {
        return 1;
    }

    public static String kind(long number) {
        return "long";
    }

    public static String kind(Object thing) {
        return "object";
    }

    public static Hidden hidden() {
        return new Hidden();
    }

    public static int read() throws IOException {
        return 3;
    }

    public static String escapes() {
        return "\"\\u0041\0\ud800";
    }

    public static double undefined() {
        return Double.NaN;
    }

    public static double negativeZero() {
        return -0.0;
    }

    public static String huge() {
        return "x".repeat(70_000);
    }
}
