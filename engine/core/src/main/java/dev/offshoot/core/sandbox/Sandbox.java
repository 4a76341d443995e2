package dev.offshoot.core.sandbox;

import java.io.IOException;

/** Runs a stranger's code. */
public interface Sandbox {

    /**
     * Starts a command whose three standard streams are pipes. Destroying the process ends everything that it started,
     * and so does the end of the engine.
     */
    Process start(Command command) throws IOException;

    /** What this sandbox is and how much it contains, in a few words for the user. */
    String describe();
}
