import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

public class Mutable {
    public static int ints(int n) {
        return (((n + 7) * 3 - n / 2) % 5 << 2 ^ -n >> 1 & n >>> 3) | 64;
    }

    public static long longs(int n) {
        long m = n;
        return (((m + 7) * 3 - m / 2) % 5 << 2 ^ -m >> 1 & m >>> 3) | 64;
    }

    public static double reals(int n) {
        float f = -(n * 1.1f) / 3 + n % 2.5f;
        return -(f - 0.25) * 3;
    }

    public static float single(int n) {
        return 7 / n;
    }

    public static boolean orders(int n) {
        return n > 0 && (long) n <= 3L || n * 0.5 >= 4 || n < -2;
    }

    public static String references(int n) {
        String text = n == 1 ? null : "text";
        if (text == null) {
            return null;
        }
        return text != "text" ? "" : text;
    }

    public static int counts(int n) {
        n += 3;
        n--;
        return n;
    }

    public static Object calls(int n) {
        long wide = n;
        StringBuilder text = new StringBuilder("abc");
        if (n > 0) {
            text.setLength(2);
        }
        add(text, wide, 0.5);
        return text;
    }

    private static void add(StringBuilder text, long number, double part) {
        text.append(number).append(part);
    }

    public static Boolean truth(int n) {
        return n == 3;
    }

    public static Integer boxed(int n) {
        return n;
    }

    public static List<Integer> list(int n) {
        return List.of(n);
    }

    public static Optional<Integer> optional(int n) {
        return Optional.of(n);
    }

    public static long streamed(int n) {
        return stream(n).count();
    }

    private static Stream<Integer> stream(int n) {
        return Stream.of(n);
    }
}
