package dev.offshoot.isolation;

import java.io.IOException;
import java.io.OutputStream;

/** Ends this process when the service that started it is gone, however that went: it holds our input open. */
public final class Lifeline {
    public static final String VARIABLE = "OFFSHOOT_LIFELINE";

    private static final int HUNG_UP = 129;

    private Lifeline() {}

    public static void holdIfGiven() {
        if (System.getenv(VARIABLE) != null) {
            Thread thread = new Thread(Lifeline::awaitTheEnd, "offshoot-lifeline");
            thread.setDaemon(true);
            thread.start();
        }
    }

    @SuppressWarnings("SystemExitOutsideMain")
    private static void awaitTheEnd() {
        try {
            System.in.transferTo(OutputStream.nullOutputStream());
        } catch (IOException expected) {
            // A broken pipe means the same as a closed one.
        }
        System.exit(HUNG_UP);
    }
}
