package dev.offshoot.model;

/** The test framework that a test is written in. */
public enum Framework {
    JUNIT3,
    JUNIT4,
    /** JUnit 5 and 6. */
    JUPITER,
    TESTNG
}
