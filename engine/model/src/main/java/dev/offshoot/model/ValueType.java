package dev.offshoot.model;

/** The type of an expected value. An open type is written as a literal, a closed one as one of its choices. */
public enum ValueType {
    BYTE,
    SHORT,
    INT,
    LONG,
    FLOAT,
    DOUBLE,
    CHAR,
    STRING,
    BOOLEAN,
    /** An enum constant, or the class of a class literal. */
    ENUM,
    /** {@code null} or {@code not null}. */
    NULLNESS,
    /** The type of exception that is thrown. */
    EXCEPTION,
    /** How often a mock is called. */
    CALL_COUNT;

    public boolean closed() {
        return this == BOOLEAN || this == ENUM || this == NULLNESS || this == EXCEPTION || this == CALL_COUNT;
    }
}
