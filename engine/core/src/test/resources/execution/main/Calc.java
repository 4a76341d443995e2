package demo;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

public class Calc {
    private static int calls;

    public static int call() { return calls++; }

    public static String sign(int n) {
        calls++;
        if (n < 0) {
            return "negative"; // negative
        }
        return "positive"; // positive
    }

    public static int prepare() {
        return 1; // prepare
    }

    public static int fail(int how, String text) {
        String nothing = null;
        switch (how) {
            case 0:
                throw new IllegalArgumentException("no " + text); // thrown
            case 1:
                return nothing.length();
            case 2:
                throw new NullPointerException("meant");
            case 3:
                return Objects.requireNonNull(nothing).length();
            default:
                return Integer.parseInt(text);
        }
    }

    public static List<Integer> lazy() {
        return new AbstractList<Integer>() {
            @Override
            public Integer get(int index) {
                return index * index; // element
            }

            @Override
            public int size() {
                return 20;
            }
        };
    }

    public static int numbers(int a, long b, double c) {
        if (3 * a + 7 == 30_010) {
            if (b > 5_000_000_000L && b < 5_000_000_010L) {
                if (c > 2.25 && c < 2.5) {
                    return 1; // numbers
                }
            }
        }
        return 0;
    }

    public static int text(String s, char c, boolean on, TimeUnit unit) {
        if (on && unit == TimeUnit.HOURS && c == '%') {
            return 1; // flags
        }
        if (s.startsWith("0x") && s.length() == 12 && s.charAt(5) == '~') {
            return 2; // text
        }
        if (s.equals("open sesame")) {
            return 3; // word
        }
        return 0;
    }

    public static int checked(int n) {
        if (n < 0) {
            throw new IllegalArgumentException();
        }
        return n;
    }

    public static void quitOn(int n) {
        if (n == 77) {
            calls++; // quitting
        }
        while (n < 0) {
            n -= n % 1;
        }
    }
}
