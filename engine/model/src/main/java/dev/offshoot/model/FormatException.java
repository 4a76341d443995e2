package dev.offshoot.model;

/** A report, a set of answers or a value is not what its format promises. The message is one line for a person. */
public final class FormatException extends IllegalArgumentException {

    private static final long serialVersionUID = 1;

    public FormatException(String message) {
        super(message);
    }

    public FormatException(String message, Throwable cause) {
        super(message, cause);
    }
}
