package dev.offshoot.core.problem;

import dev.offshoot.isolation.Jdk;

/** The engine compiles tests in its own process, so it must start again on a JDK as new as the project's. */
public final class NewerJdkException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Jdk jdk;

    public NewerJdkException(Jdk jdk) {
        super("The project needs JDK " + jdk.release());
        this.jdk = jdk;
    }

    public Jdk jdk() {
        return jdk;
    }
}
