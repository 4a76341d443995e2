package dev.offshoot.core.search;

import java.time.Duration;
import java.util.function.LongSupplier;

/** Tells when a search has gone so long without getting anywhere that it is unlikely to. */
public final class Drought {
    public static final Drought NEVER = new Drought(Duration.ofDays(36_500), () -> 0);

    /** A driver's result comes two generations after its turn. */
    private static final int LEAST_GENERATIONS = 3;

    /** Or this share of the time that the gains so far took, if that is longer. */
    private static final double SHARE_OF_THE_PAST = 0.5;

    /** On a busy machine, or with slow tests, time passes with next to nothing tried. */
    private static final int LEAST_RUNS = 3_000;

    private final long patience;
    private final LongSupplier nanoClock;
    private long start;
    private long lastGain;
    private long runsAtLastGain;
    private int generations;
    private int gains = -1;

    public Drought(Duration patience, LongSupplier nanoClock) {
        this.patience = patience.toNanos();
        this.nanoClock = nanoClock;
    }

    /**
     * Asked after each generation.
     *
     * @param gainsNow any count that changes when the search gets somewhere
     * @param onlyMutants whether nothing else is left, which halves the patience
     */
    boolean hasSetIn(int gainsNow, long runs, boolean onlyMutants) {
        long now = nanoClock.getAsLong();
        start = gains < 0 ? now : start;
        generations++;
        if (gainsNow != gains) {
            gains = gainsNow;
            lastGain = now;
            runsAtLastGain = runs;
            generations = 0;
        }
        double needed = Math.max((double) patience, SHARE_OF_THE_PAST * (lastGain - start)) / (onlyMutants ? 2 : 1);
        return generations >= LEAST_GENERATIONS
                && now - lastGain >= needed
                && (onlyMutants || runs - runsAtLastGain >= LEAST_RUNS);
    }
}
