package dev.offshoot.core.execution;

import dev.offshoot.core.problem.Deadline;
import dev.offshoot.worker.wire.Decoder;
import dev.offshoot.worker.wire.Encoder;
import dev.offshoot.worker.wire.Message;
import java.time.Duration;

/** A piece of work that may take several JVMs, each going on from where the one before was lost. */
interface Conversation {
    boolean isComplete();

    /** Asks for what is left to do. */
    Encoder request(Deadline deadline);

    /** How long to wait for the next message. */
    Duration patience();

    void hear(Message kind, Decoder body);

    /** Gives up the part in hand, whose JVM died or, if {@code silent}, stopped answering. */
    void lose(boolean silent);
}
