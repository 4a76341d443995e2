import static dev.offshoot.worker.Holes.*;

class Numbers {
    static void hit() {
        throw new ThreadDeath();
    }

    enum Colour { RED, GREEN, BLUE }

    // 5, 7 => 1001, 7
    static void takesTheNearestValue() {
        if (i(0) > 1000)
            hit();
    }

    // 1, 2, 3, 4, 5 => 1 changed
    static void changesOneHoleOfMany() {
        if (i(0) + i(1) + i(2) + i(3) + i(4) == 100)
            hit();
    }

    // 1b, 1b, 1b, 1b, 1b, 1b, 1b, 1b, 1b, 1b, 1b, 1b => 2 changed
    static void changesFewOfVeryManyHoles() {
        int sum = 0;
        for (int n = 0; n < 12; n++) sum += b(n);
        if (sum == 200)
            hit();
    }

    // 3, 3, 9 => 42, 42, 9
    static void changesATiedHoleOnlyIfNeeded() {
        if (i(0) == i(1) && i(2) > 0 && i(0) == 42)
            hit();
    }

    // 50, 0 => 56, 0
    static void keepsEarlierConditions() {
        if (i(0) >= 50 && i(0) % 7 == 0)
            hit();
    }

    // 0 => 2147483647
    static void overflows() {
        if (i(0) + 1 < i(0))
            hit();
    }

    // 5, -1 => -2147483648, -1
    static void dividesTheLeastInt() {
        if (i(0) != 0 && i(1) == -1 && i(0) / i(1) == i(0))
            hit();
    }

    // 1 => -51
    static void neverDividesByZero() {
        if (100 / i(0) == -1)
            hit();
    }

    // 40 => 35
    static void masksShiftDistances() {
        if (1 << i(0) == 8)
            hit();
    }

    // 0L => 4398046511104L
    static void setsBits() {
        if (j(0) >= 0 && (j(0) >>> 40 & 0xF) == 4)
            hit();
    }

    // 9223372036854775807L => -9223372036854775808L
    static void reachesTheFarEndOfALong() {
        if (j(0) != 0 && j(0) == -j(0))
            hit();
    }

    // 100 => 128
    static void narrows() {
        if ((byte) i(0) < 0)
            hit();
    }

    // 1b, 1s => 127b, 32767s
    static void staysWithinSmallTypes() {
        if (b(0) + h(1) == 127 + 32767)
            hit();
    }

    // false, true => true, true
    static void flipsABoolean() {
        if (z(0) & z(1))
            hit();
    }

    // 'm' => 'Z'
    static void prefersAReadableChar() {
        if (c(0) > '9' && c(0) < 'a')
            hit();
    }

    // 'a' => 'Ā'
    static void leavesAsciiIfItMust() {
        if (c(0) > 255)
            hit();
    }

    // 0/3 => 2/3
    static void comparesEnums() {
        if (e(0, Colour.class) == Colour.BLUE)
            hit();
    }

    // 0/3 => 1/3
    static void switchesOnAnEnum() {
        switch (e(0, Colour.class)) {
            case RED: break;
            case GREEN:
                hit();
        }
    }

    // 0/3 => 2/3
    static void comparesAnEnumsName() {
        if (e(0, Colour.class).name().equals("BLUE"))
            hit();
    }

    // 2 => 0
    static void takesADefault() {
        switch (i(0)) {
            case 1, 2, 3, 4: break;
            default:
                hit();
        }
    }

    // 2 => 70000
    static void takesASparseCase() {
        switch (i(0)) {
            case 2: break;
            case 70000:
                hit();
        }
    }

    // 0 => 3
    static void indexesATable() {
        int[] table = {4, 4, 8, 15, 16};
        if (table[i(0)] == 15)
            hit();
    }

    // 1 => 4
    static void sizesAnArray() {
        if (new long[i(0)].length > 3)
            hit();
    }

    // 2 => 7
    static void runsALoopLonger() {
        int n = i(0);
        for (int k = 0; k < n; k++) Thread.onSpinWait();
        if (n == 7)
            hit();
    }
}
