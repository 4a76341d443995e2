package dev.offshoot.core.sandbox;

import dev.offshoot.isolation.Installations;
import java.util.Optional;

/** Chooses a sandbox. */
public final class Sandboxes {
    private Sandboxes() {}

    /** Bubblewrap where it works, else a plain process. */
    public static Sandbox best() {
        return bubblewrap().orElseGet(Sandboxes::plain);
    }

    /** Empty where bubblewrap is missing, or the kernel refuses it the namespaces that it needs. */
    public static Optional<Sandbox> bubblewrap() {
        return Probed.BUBBLEWRAP;
    }

    /** For an engine inside the service's sandbox, where nothing less than bubblewrap will do. */
    public static Optional<Sandbox> strict() {
        return probe(true);
    }

    private static Optional<Sandbox> probe(boolean strict) {
        return Installations.onPath("bwrap", System.getenv())
                .map(program -> new Bubblewrap(program, strict))
                .filter(Bubblewrap::works)
                .map(Sandbox.class::cast);
    }

    public static Sandbox plain() {
        return new PlainSandbox();
    }

    private static final class Probed {
        static final Optional<Sandbox> BUBBLEWRAP = probe(false);
    }
}
