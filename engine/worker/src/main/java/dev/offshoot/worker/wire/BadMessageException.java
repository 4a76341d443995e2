package dev.offshoot.worker.wire;

/** The other end sent what the protocol does not allow, so nothing more that it says can be believed. */
public final class BadMessageException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    public BadMessageException(String message) {
        super(message);
    }

    /** Throws unless it holds; {@code what} names the part that is wrong otherwise. */
    public static void require(boolean holds, String what) {
        if (!holds) {
            throw new BadMessageException("A message has an impossible " + what);
        }
    }
}
