import static dev.offshoot.worker.Holes.*;

import java.io.*;
import java.util.*;
import java.util.regex.*;

class Relevance {
    static void hit() {
        throw new ThreadDeath();
    }

    static boolean enabled;
    static int shared;

    // 1 => reads []
    static void aBranchOnAField() {
        if (i(0) > 0 && enabled)
            hit();
    }

    // 1 => reads []
    static void aBooleanMadeOfAField() {
        if (i(0) > 5) shared++;
        boolean on = shared < 0;
        if (on)
            hit();
    }

    // "a" => reads []
    static void aNullTestOfAHole() {
        if (s(0) == null)
            hit();
    }

    // 1, 2, 3 => reads [1]
    static void theNearestBranchThatRan() {
        if (i(0) > 0 && i(1) > 5 && i(2) > 5)
            hit();
    }

    // 1, 2 => reads [1]
    static void anOverwrittenValue() {
        int n = i(0);
        n = i(1);
        if (n == 0)
            hit();
    }

    // 1.5d, 2, 3 => reads [0, 2]
    static void floatingArithmetic() {
        if (Math.sqrt(d(0)) * i(2) > 100f)
            hit();
    }

    // "a", "b", 3 => reads [0, 2]
    static void anUnmodelledCall() {
        if (String.format("%s%d", s(0), i(2)).hashCode() == 0)
            hit();
    }

    // "a", "b" => reads [1]
    static void anObjectFromAnUnmodelledCall() {
        Pattern digits = Pattern.compile("[0-9]+");
        digits.matcher(s(0)).matches();
        if (digits.matcher(s(1)).matches())
            hit();
    }

    // "a", 1, 2 => reads [0, 1]
    static void aReceiverThatAbsorbedThem() {
        StringJoiner joiner = new StringJoiner(",");
        joiner.add(s(0));
        joiner.add(Integer.toHexString(i(1)));
        if (joiner.length() > 50)
            hit();
    }

    // 1, "ab" => reads [1]
    static void aBufferThatAStreamFilled() throws IOException {
        char[] buffer = new char[2];
        new InputStreamReader(new ByteArrayInputStream(s(1).getBytes())).read(buffer);
        if (buffer[0] == '#')
            hit();
    }
}
