package dev.offshoot.worker.wire;

/** A test framework. The coordinator's frameworks have the same names. */
public enum TestStyle {
    JUNIT3,
    JUNIT4,
    JUPITER,
    TESTNG
}
