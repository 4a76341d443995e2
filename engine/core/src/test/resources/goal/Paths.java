/** Tests find a line by the word in its comment. */
public class Paths {
    static int count = Boolean.getBoolean("unset") ? 1 : 0; // initialiser

    public static void nested(int a, int b) {
        if (a < 0) { // guard
            throw new IllegalArgumentException();
        }
        if (b == 7) { // unrelated
            count++;
        }
        if (a == 100) { // outer
            if (b == 200) { // inner
                count++; // deep
            }
        }
    }

    public static void caller(int a) {
        if (a > 50) { // calling
            Runnable later = () -> { // lambda
                nested(a, 0);
            };
            later.run();
        }
    }

    public static void handler(String s) {
        if (s != null) { // trying
            try {
                count = Integer.parseInt(s);
            } catch (NumberFormatException e) {
                count--; // caught
            }
        }
    }

    public static void endless(int n) {
        while (true) {
            if (n == 3) { // spinning
                count++; // spun
            }
        }
    }
}
