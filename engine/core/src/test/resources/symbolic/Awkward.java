import static dev.offshoot.worker.Holes.*;

import java.util.*;
import java.util.function.*;

class Awkward {
    long wide;
    int narrow;
    static double shared;

    static String shuffles() {
        Awkward self = new Awkward();
        long[] longs = {i(0), 2};
        int[] ints = {i(0), 5};
        long a = longs[0]++ + (longs[1] = self.wide = i(0)) + self.wide--;
        int b = ints[0]++ + (ints[1] += self.narrow++) + (self.narrow <<= 3);
        double c = shared = a / 3f + -(double) b;
        return a + " " + b + " " + c + Arrays.toString(longs) + Arrays.toString(ints) + new int[2][i(0) & 3][1].length;
    }

    record Point(int x, String name) {}

    static class Base {
        final String text;

        Base(Object text) {
            this.text = text + describe();
        }

        String describe() {
            return "";
        }
    }

    static class Derived extends Base {
        Derived(int n) {
            this(n > 0 ? new StringBuilder(n > 1 ? "many" : "one") : new Point(n, null), n);
        }

        Derived(Object text, long n) {
            super(n < 0 ? text : new Base(text).text);
        }
    }

    static String constructs() {
        int captured = i(0);
        Base anonymous = new Base(s(1)) {
            @Override
            String describe() {
                return "#" + captured;
            }
        };
        IntFunction<Derived> maker = Derived::new;
        return anonymous.text + maker.apply(i(0)).text + new Point(i(0), s(1)).equals(new Point(3, "abc"));
    }

    static String unwinds() {
        StringBuilder log = new StringBuilder();
        for (int n = -1; n < 3; n++) {
            try {
                synchronized (log) {
                    log.append(10L + s(1).charAt(n) / i(0));
                }
            } catch (ArithmeticException | IndexOutOfBoundsException e) {
                log.append(e.getClass().getSimpleName());
            } finally {
                log.append(';');
            }
        }
        return log.toString();
    }

    static int deeper(int n) {
        return deeper(n + 1) + 1;
    }

    static int overflowsTheStack() {
        return deeper(i(0));
    }

    static int runsOnThreads() {
        String text = s(1).repeat(2000);
        return java.util.stream.IntStream.range(0, text.length()).parallel().map(n -> text.charAt(n) > 'a' ? i(0) : 1).sum();
    }

    static String failsInTheJvm() {
        int[] none = null;
        Awkward nobody = null;
        String nothing = null;
        Object[] strings = new String[1];
        List<Runnable> attempts = List.of(
                () -> none[i(0)]++,
                () -> nobody.narrow = i(0),
                () -> nothing.indexOf(s(1)),
                () -> strings[i(0)] = i(0),
                () -> Objects.hash(new int[i(0)]),
                () -> s(1).substring(i(0)),
                () -> Integer.parseInt(s(1)),
                () -> {
                    switch (nothing) {
                        case "a" -> shared++;
                        default -> shared--;
                    }
                });
        StringBuilder log = new StringBuilder();
        for (Runnable attempt : attempts) {
            try {
                attempt.run();
            } catch (RuntimeException e) {
                log.append(e.getClass()).append(e.getStackTrace()[0].getMethodName());
            }
        }
        return log.toString();
    }

    static int huge(int x) {
        /* Much more. */
        return x;
    }

    static int isHuge() {
        return huge(i(0));
    }

    static void spins() {
        int n = i(0);
        while (n != 0) n -= 2;
    }

    static void picks() {
        String text = s(0) + s(1);
        char[] part = text.substring(4, 6).toCharArray();
        if (text.charAt(1) + part[0] + part[1] == 'z' * 3)
            shared++; // picked
    }

    static void sums() {
        int sum = 0;
        for (byte each : s(0).getBytes()) sum = sum * 31 + each;
        if (sum == 12345)
            shared++; // summed
    }

    static void factors() {
        if ((long) i(0) * i(1) == 2147483629L * 2147483587L + 6)
            shared++; // factored
    }
}
