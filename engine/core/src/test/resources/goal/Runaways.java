/** Code that does not stop, or takes long to start. */
public class Runaways {
    static class Table {
        static final int SUM = sumUpTo(100_000);
    }

    static int sumUpTo(int n) {
        int sum = 0;
        for (int i = 0; i < n; i++) {
            sum ^= i;
        }
        return sum;
    }

    public static void loop(int n) {
        while (n != 0) n -= 2;
    }

    public static int recursion(int n) {
        return n < 2 ? n : recursion(n - 1) + recursion(n - 2);
    }

    public static void swallowing(int n) {
        while (true) {
            try {
                loop(n);
            } catch (Throwable ignored) {
            }
        }
    }

    public static int slowStart(int n) {
        return Table.SUM + sumUpTo(n);
    }
}
