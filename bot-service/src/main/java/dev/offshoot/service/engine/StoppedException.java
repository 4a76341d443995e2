package dev.offshoot.service.engine;

import dev.offshoot.service.config.PutOffException;

/** The service is shutting down. The work in hand is neither done nor failed: it starts again with the service. */
public final class StoppedException extends PutOffException {

    private static final long serialVersionUID = 1;

    StoppedException() {
        super("The service is stopping");
    }
}
