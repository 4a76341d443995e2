package dev.offshoot.service.forge;

import java.io.IOException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** A forge did not answer, failed, or asked for a pause. The same call may work later. */
public final class ForgeUnavailableException extends IOException {
    /** Work that has waited this long is given up. */
    public static final Duration LONGEST_OUTAGE = Duration.ofDays(3);

    private static final long serialVersionUID = 1;

    private final Duration pause;

    /** The pause is the least that the forge asked for; zero leaves it to the caller. */
    public ForgeUnavailableException(String message, Duration pause, @Nullable Throwable cause) {
        super(message, cause);
        this.pause = pause;
    }

    public Duration pause() {
        return pause;
    }
}
