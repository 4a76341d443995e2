import java.util.Objects;

/** Tests find a line by the word in its comment. */
public class Comparisons {
    static int count;

    public static void ints(int n) {
        if (n == 100_000)
            count++; // ints
    }

    public static void longs(long n) {
        if (n > 1L << 60)
            count++; // longs
    }

    public static void floats(float x) {
        if (x < -2.5f)
            count++; // floats
    }

    public static void doubles(double x) {
        if (x == 0.125)
            count++; // doubles
    }

    public static void chars(char c) {
        if (c == 'q')
            count++; // chars
    }

    public static void keys(int n) {
        switch (n) {
            case 1 -> count--;
            case 500, 9000 -> count++; // keys
        }
    }

    public static void labels(String s) {
        switch (s) {
            case "BB" -> count--;
            case "Aa", "zebra" -> count++; // labels
        }
    }

    public static void same(String s) {
        if ("open".equals(s))
            count++; // same
    }

    public static void objects(Object o) {
        if (Objects.equals(o, "open"))
            count++; // objects
    }

    public static void anyCase(String s) {
        if (s.equalsIgnoreCase("open"))
            count++; // anyCase
    }

    public static void starts(String s) {
        if (s.startsWith("--"))
            count++; // starts
    }

    public static void ends(String s) {
        if (s.endsWith(".csv"))
            count++; // ends
    }

    public static void holds(String s) {
        if (s.contains("=>"))
            count++; // holds
    }

    public static void empty(String s) {
        if (s.isEmpty())
            count++; // empty
    }
}
