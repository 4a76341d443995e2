package dev.offshoot.worker.probe;

/** Ends a run that loops or recurses for too long. Catching it does not help: the next {@link Fuel#burn} throws again. */
public final class OutOfFuel extends Error {
    private static final long serialVersionUID = 1L;

    OutOfFuel() {
        super("The run used up its fuel");
    }
}
