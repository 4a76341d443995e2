import static dev.offshoot.worker.Holes.*;

class Fractions {
    static void hit() {
        throw new ThreadDeath();
    }

    // 1.5d => 101d
    static void takesTheNearestWholeNumber() {
        if (d(0) > 100)
            hit();
    }

    // 3d => 0.29d
    static void takesFewDecimals() {
        if (d(0) > 0.25 && d(0) < 0.3)
            hit();
    }

    // 1d => 2e20d
    static void takesFewDigitsOfALargeNumber() {
        if (d(0) > 1e20)
            hit();
    }

    // 1f => 0.1f
    static void meetsAnEquality() {
        if (f(0) == 0.1f)
            hit();
    }

    // 1d => 6d
    static void prefersANumberToNaN() {
        if (!(d(0) <= 5))
            hit();
    }

    // 1d => NaNd
    static void findsNaN() {
        if (d(0) != d(0))
            hit();
    }

    // 1f => -Infinityf
    static void findsAnInfinity() {
        if (Float.isInfinite(f(0)) & f(0) < 0)
            hit();
    }

    // 0d => -0d
    static void tellsTheZerosApart() {
        if (d(0) == 0 && Double.compare(d(0), 0.0) < 0)
            hit();
    }

    // 1f => 2e7f
    static void losesPrecision() {
        if (f(0) > 0 && f(0) < 1e9f && f(0) + 1 == f(0))
            hit();
    }

    // 1d => 7.25d
    static void adds() {
        if (d(0) + 2.5 == 9.75)
            hit();
    }

    // 9.99d, 2 => 1 changed
    static void multipliesByAnInt() {
        if (d(0) * i(1) > 500)
            hit();
    }

    // 3d, 4d => 1 changed
    static void divides() {
        if (d(0) / d(1) > 12)
            hit();
    }

    // 10 => 76
    static void turnsAnIntThroughDoubles() {
        if (i(0) / 100.0 > 0.75)
            hit();
    }

    // 1d => 12.5d
    static void meetsAnEqualityThroughAQuotient() {
        if (d(0) / 5 == 2.5)
            hit();
    }

    // 20 => 7777
    static void meetsAnEqualityAfterAQuotient() {
        if (i(0) / 3.0 > 1 && (i(0) ^ 5) == (7777 ^ 5))
            hit();
    }

    // 1f, 1f => 5f, 5f
    static void movesTwoAtOnce() {
        if (f(0) == f(1) && f(0) + f(1) == 10)
            hit();
    }

    // 1.5d => 42d
    static void truncates() {
        if ((int) d(0) == 42)
            hit();
    }

    // 1d => 3e9d
    static void saturates() {
        if ((int) d(0) == Integer.MAX_VALUE)
            hit();
    }

    // 4d => 145d
    static void takesARoot() {
        if (Math.sqrt(d(0)) > 12)
            hit();
    }

    // 2d => 2.1d
    static void leavesTheWholeNumbers() {
        if (d(0) >= 2 && Math.floor(d(0)) != d(0))
            hit();
    }

    // 1d => -4d
    static void followsABoxThroughAList() {
        if (java.util.List.of(d(0)).get(0) < -3)
            hit();
    }

    // 1d, 2d => reads [1]
    static void keepsTheInputsOfARemainder() {
        if (d(1) % 7 == 3)
            hit();
    }
}
