package dev.offshoot.service.engine;

/** The engine gave no usable result. The message is one line for the repository's users. */
public final class EngineException extends Exception {

    private static final long serialVersionUID = 1;

    EngineException(String message) {
        super(message);
    }

    EngineException(String message, Throwable cause) {
        super(message, cause);
    }
}
