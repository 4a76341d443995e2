package dev.offshoot.worker.wire;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.IntConsumer;

/** Picks the messages of an {@link Outbox} out of whatever else is in a pipe. */
public final class Inbox {
    /** In bytes. The longest trace takes about half of it. */
    public static final int LARGEST_MESSAGE = 64 << 20;

    private final DataInputStream pipe;
    private final IntConsumer noise;

    /** Each byte that is part of no message goes to {@code noise}. */
    public Inbox(InputStream pipe, IntConsumer noise) {
        this.pipe = new DataInputStream(new BufferedInputStream(pipe, 1 << 16));
        this.noise = noise;
    }

    /** Waits for the next message, and throws when the pipe closes or the message is too large. */
    public Decoder receive() throws IOException {
        ByteArrayOutputStream message = new ByteArrayOutputStream();
        boolean last = false;
        while (!last) {
            skipToMark();
            last = pipe.readBoolean();
            byte[] chunk = new byte[pipe.readUnsignedShort()];
            if (chunk.length > LARGEST_MESSAGE - message.size()) {
                throw new IOException("A message is over " + (LARGEST_MESSAGE >> 20) + " MB");
            }
            pipe.readFully(chunk);
            message.write(chunk);
        }
        return new Decoder(message.toByteArray());
    }

    private void skipToMark() throws IOException {
        long window = 0;
        int held = 0;
        try {
            while (window != Outbox.MARK) {
                int next = pipe.readUnsignedByte();
                if (held == Long.BYTES) {
                    noise.accept((int) (window >>> 56));
                } else {
                    held++;
                }
                window = (window << 8) | next;
            }
        } catch (IOException closed) {
            while (held-- > 0) {
                noise.accept((int) (window >>> (8 * held)) & 0xFF);
            }
            throw closed;
        }
    }
}
