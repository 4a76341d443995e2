package dev.offshoot.model;

/** A report, a set of answers or a value is not what its format promises. The message is one line for a person. */
public final class FormatException extends IllegalArgumentException {

    private static final long serialVersionUID = 1;

    public FormatException(String message) {
        super(oneLine(message));
    }

    public FormatException(String message, Throwable cause) {
        super(oneLine(message), cause);
    }

    /** A message may quote an id or a path from a stranger's file. */
    private static String oneLine(String message) {
        return message.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " ");
    }
}
