import static dev.offshoot.worker.Holes.*;

import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

class Expressions {
    enum Colour { RED, GREEN, BLUE }

    static final int[] TABLE = {5, 5, -1, 9, 9, 9, 0, 70000};
    static final long[] LONGS = {1L << 40, -1, 3, 3};
    static final double[] DOUBLES = {0.5, -0.0, Double.NaN, 1e300};

    static int x, y;
    static long p, q;
    static char c;
    static byte b;
    static boolean z;
    static Colour e;
    static String s, t, n;
    static double u, v;
    static float f, g;

    record Point(int x, double y) {}

    record Named(String name, Colour colour, Point point) {}

    static void read() {
        x = i(0);
        y = i(1);
        p = j(2);
        q = j(3);
        c = c(4);
        b = b(5);
        z = z(6);
        e = e(7, Colour.class);
        s = s(8);
        t = s(9);
        n = s(10);
        u = d(11);
        v = d(12);
        f = f(13);
        g = f(14);
    }

    static long compared(long result) {
        if (result == j(15)) x++;
        return result;
    }

    static long number(long value) {
        return value;
    }

    static long number(double value) {
        return Double.doubleToLongBits(value);
    }

    static long number(float value) {
        return Float.floatToIntBits(value);
    }

    static long number(boolean value) {
        return Boolean.compare(value, false);
    }

    static long number(CharSequence text) {
        long all = 0;
        for (int index = 0; index < text.length(); index++) all = (all << 7) + text.charAt(index);
        return all;
    }

    static long number(char[] chars) {
        return number(new String(chars));
    }

    static long number(byte[] bytes) {
        long all = 0;
        for (byte each : bytes) all = (all << 7) + each;
        return all;
    }

    static char[] moved(char[] chars) {
        System.arraycopy(chars, 0, chars, 1, chars.length - 1);
        return chars;
    }

    static char[] filled() {
        char[] chars = new char[4];
        Arrays.fill(chars, 1, 3, c);
        t.getChars(0, 1, chars, 3);
        return chars;
    }

    static StringBuilder edited() {
        StringBuilder text = new StringBuilder(s);
        text.setCharAt(0, c);
        text.setLength(2);
        return text;
    }

    static String readBack() {
        try (BufferedReader reader = new BufferedReader(new StringReader(s))) {
            char[] two = new char[2];
            reader.mark(9);
            char first = (char) reader.read();
            reader.reset();
            reader.read(two);
            return first + new String(two) + reader.readLine();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    static String tokens(StringTokenizer tokens) {
        String all = "";
        while (tokens.hasMoreTokens()) all += tokens.nextToken() + "|";
        return all;
    }

    static String written() {
        StringWriter writer = new StringWriter();
        writer.append(c).append(s, 1, 2).write(x);
        writer.write(s, 1, 2);
        writer.write(t);
        return writer.toString();
    }

    static String groups() {
        java.util.regex.Matcher matcher = java.util.regex.Pattern.compile(".(.)(?<rest>.*)").matcher(s);
        matcher.find();
        return matcher.group("rest") + matcher.group(1) + matcher.group();
    }

    // The expressions go here.
}
