package dev.offshoot.core.patch;

/** How one assertion library says what a value is. */
interface AssertionStyle {
    /** A statement, without its semicolon. */
    String returns(Claim claim);

    static AssertionStyle of(Wording wording) {
        return switch (wording.habit().library()) {
            case JUNIT, JUPITER, TESTNG -> new EqualsStyle(wording);
            case ASSERTJ -> new AssertJStyle(wording);
            case HAMCREST -> new HamcrestStyle(wording);
            case TRUTH -> new TruthStyle(wording);
        };
    }
}
