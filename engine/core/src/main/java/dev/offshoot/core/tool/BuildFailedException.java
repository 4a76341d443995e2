package dev.offshoot.core.tool;

import java.nio.file.Path;

/** The first build failed. Its message is the reason, in one line. */
public final class BuildFailedException extends Exception {
    private static final long serialVersionUID = 1L;

    /** What might be tried instead. */
    public enum Suspect {
        /** The tool never started. */
        WRAPPER,
        OLD_JDK,
        NEW_JDK,
        ANY_JDK,
        /** The sources themselves. */
        CODE,
        UNKNOWN
    }

    private final Suspect suspect;
    private final transient Path log;

    BuildFailedException(String reason, Suspect suspect, Path log) {
        super(reason);
        this.suspect = suspect;
        this.log = log;
    }

    public Suspect suspect() {
        return suspect;
    }

    public Path log() {
        return log;
    }
}
