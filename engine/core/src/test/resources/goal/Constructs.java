import java.io.StringReader;
import java.util.function.IntUnaryOperator;

/** One of everything that JaCoCo treats specially. Each public method takes a small number. */
public class Constructs {
    enum Colour { RED, GREEN, BLUE }

    interface Greeter {
        int[] TABLE = {Boolean.getBoolean("unset") ? 1 : 2};

        default String greet(int n) {
            return n > TABLE[0] ? "many" : "few";
        }
    }

    record Range(int low, int high) {
        Range {
            if (low > high) {
                throw new IllegalArgumentException();
            }
        }
    }

    static class Parent {
        Parent(Object seed) {}
    }

    static class Child extends Parent {
        final int size = hashCode() == 0 ? 1 : 1;

        Child() {
            this(0);
        }

        Child(int n) {
            super(new StringBuilder(n > 2 ? "big" : "small"));
        }
    }

    private static int count;

    private static void failOn(int n, int bad) {
        if (n == bad) {
            throw new IllegalStateException();
        }
    }

    public static void takenButNotCovered(int n) {
        if (n > 1) {
            count = 10 / (n - 3);
        }
    }

    public static void emptyBranch(int n) {
        if (n == 1) {}
    }

    public static void finallyCopies(int n) {
        try {
            failOn(n, 1);
            if (n == 2) {
                return;
            }
        } catch (IllegalArgumentException e) {
            count--;
        } finally {
            if (n % 2 == 0) {
                count++;
            }
        }
    }

    public static void resources(int n) throws Exception {
        try (StringReader reader = n == 0 ? null : new StringReader("x")) {
            failOn(n, 2);
        }
    }

    public static void locks(int n) {
        synchronized (n == 4 ? null : Constructs.class) {
            failOn(n, 1);
        }
    }

    public static int strings(int n) {
        switch (new String[] {"Aa", "BB", "C#", "x", "", null}[n]) {
            case "Aa":
                count++;
            case "BB", "x":
                return 1;
            default:
                return 2;
        }
    }

    public static int exhaustive(int n) {
        return switch (Colour.values()[n % 3]) {
            case RED, GREEN -> 1;
            case BLUE -> 2;
        };
    }

    public static void fallsThrough(int n) {
        switch (n) {
            case 0:
            case 1:
                count++;
            case 3:
                count++;
                break;
            case 4:
                return;
        }
        switch (n * 1000) {
            case 1000, 2000 -> count--;
            case 5000 -> failOn(n, 5);
        }
    }

    public static int loops(int n) {
        int sum = 0;
        outer:
        for (long i = 0; i < n; i++) {
            do {
                if (++sum == 4) continue outer;
                if (sum > 5.5 || sum / (float) (n - 1) < 0) break outer;
            } while (sum % 2 == 1);
        }
        return sum;
    }

    public static int notANumber(int n) {
        double d = n == 0 ? Double.NaN : n;
        float f = (float) d;
        return (d < 2 ? 1 : 0) + (d >= 2 ? 1 : 0) + (f <= 3 ? 1 : 0) + (f > 3 ? 1 : 0) + (f != f ? 1 : 0);
    }

    public static int lambdas(int n) {
        IntUnaryOperator twice = x -> x > 3 ? x : 2 * x; Runnable never = new Runnable() { public void run() {} };
        return n < 2 ? 0 : twice.applyAsInt(n);
    }

    public static Object types(int n) {
        assert n != 5 : "five";
        Object child = n == 0 ? new Child() : new Child(n);
        return child != new Greeter() {}.greet(n) && child instanceof Child ? new Range(n, 3) : null;
    }
}
