package dev.offshoot.service.config;

/** Which part of the service's work a process does. */
public enum Role {
    /** Pages, the API and webhooks. It runs no repository's code. */
    WEB,
    /** Runs, and the bot's part of reviews. */
    WORKER,
    BOTH;

    public boolean serves() {
        return this != WORKER;
    }

    public boolean works() {
        return this != WEB;
    }
}
