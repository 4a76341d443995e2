package dev.offshoot.core.execution;

import dev.offshoot.core.problem.Deadline;
import dev.offshoot.worker.wire.Decoder;
import dev.offshoot.worker.wire.Encoder;
import dev.offshoot.worker.wire.Message;
import java.time.Duration;

/** A piece of work that may take several JVMs, each going on from where the one before was lost. */
interface Conversation {
    boolean isComplete();

    /** How many of its parts are over. */
    int finished();

    /** Asks for what is left to do. */
    Encoder request(Deadline deadline);

    /** How long to wait for the next message. */
    Duration patience();

    /**
     * Takes a message in, while it is not complete.
     *
     * @throws dev.offshoot.worker.wire.BadMessageException if no sound worker would send it; nothing has changed then
     */
    void hear(Message kind, Decoder body);

    /** Gives up the part in hand, whose JVM died, broke the protocol or, if {@code silent}, stopped answering. */
    void lose(boolean silent);
}
