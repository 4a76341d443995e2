package dev.offshoot.core.sandbox;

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

    public static Sandbox plain() {
        return new PlainSandbox();
    }

    private static final class Probed {
        static final Optional<Sandbox> BUBBLEWRAP = Installations.onPath("bwrap", System.getenv())
                .map(Bubblewrap::new)
                .filter(Bubblewrap::works)
                .map(Sandbox.class::cast);
    }
}
