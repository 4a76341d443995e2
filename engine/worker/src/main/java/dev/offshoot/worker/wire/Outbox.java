package dev.offshoot.worker.wire;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;

/**
 * Sends messages down a pipe that others may print to as well, as the JVM and native code do. A message goes in marked
 * chunks, each small enough for a pipe to take in one piece.
 */
public final class Outbox {
    static final long MARK = 0xF50FF5_4007_C0DE_01L;
    private static final int HEADER = Long.BYTES + 1 + Short.BYTES;

    /** PIPE_BUF on Linux. */
    private static final int CHUNK = 4096;

    private final OutputStream pipe;

    public Outbox(OutputStream pipe) {
        this.pipe = pipe;
    }

    public synchronized void send(Encoder message) {
        byte[] bytes = message.toBytes();
        try {
            for (int offset = 0; offset < bytes.length; offset += CHUNK - HEADER) {
                int size = Math.min(CHUNK - HEADER, bytes.length - offset);
                byte[] chunk = new byte[HEADER + size];
                ByteBuffer.wrap(chunk)
                        .putLong(MARK)
                        .put((byte) (offset + size == bytes.length ? 1 : 0))
                        .putShort((short) size)
                        .put(bytes, offset, size);
                pipe.write(chunk);
            }
            pipe.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
