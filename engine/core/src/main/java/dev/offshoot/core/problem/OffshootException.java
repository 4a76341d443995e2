package dev.offshoot.core.problem;

import org.jspecify.annotations.Nullable;

/** A failure that the user can mend. Its message is one line that says what to do. */
public final class OffshootException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public enum Kind {
        /** Wrong usage or configuration. */
        USAGE,
        /** The project does not build. */
        BUILD
    }

    private final Kind kind;

    public OffshootException(Kind kind, String message) {
        this(kind, message, null);
    }

    public OffshootException(Kind kind, String message, @Nullable Throwable cause) {
        super(message.strip().replaceAll("\\s*\\R\\s*", " "), cause);
        this.kind = kind;
    }

    public static OffshootException usage(String message) {
        return new OffshootException(Kind.USAGE, message);
    }

    public static OffshootException build(String message) {
        return new OffshootException(Kind.BUILD, message);
    }

    public Kind kind() {
        return kind;
    }
}
