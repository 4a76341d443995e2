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

    public static void amounts(java.math.BigDecimal amount) {
        if (amount.compareTo(new java.math.BigDecimal("99.5")) > 0)
            count++; // amounts
    }

    public static void dates(java.time.LocalDate day) {
        if (day.compareTo(java.time.LocalDate.of(2001, 2, 28)) < 0)
            count++; // dates
    }

    public static void compared(int n) {
        if (Integer.compare(n, 42) == 0)
            count++; // compared
    }

    public static void boxes(Object o) {
        if (Long.valueOf(7).equals(o))
            count++; // boxes
    }

    public static void members(String s) {
        if (java.util.List.of("red", "green", "ultramarine").contains(s))
            count++; // members
    }

    public static void mapKeys(int n) {
        if (java.util.Map.of(404, "not found").containsKey(n))
            count++; // mapKeys
    }

    public static void drained(java.util.Collection<?> items) {
        if (items.isEmpty())
            count++; // drained
    }

    public static void flags(String s) {
        if (isCode(s))
            count++; // flags
    }

    private static boolean isCode(String s) {
        return s.length() == 4 && hasMark(s);
    }

    private static boolean hasMark(String s) {
        return s.charAt(2) == ';';
    }
}
