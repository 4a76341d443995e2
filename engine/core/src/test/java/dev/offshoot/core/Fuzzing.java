package dev.offshoot.core;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/** Makes properties repeat their cases. {@code -Dtries=N} and {@code -Dseed=N} ask for more, and for others. */
public final class Fuzzing implements AroundPropertyHook {
    private static final int MOST_SECONDS = 10;
    private static final long MOST_BYTES = 64 << 20;
    private static final ThreadMXBean METER = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    /** A new thread for each case would cost more than the case. */
    private static final ExecutorService THREADS = Executors.newCachedThreadPool(task -> {
        var thread = new Thread(task, "fuzzing");
        thread.setDaemon(true);
        return thread;
    });

    private static final int[] EDGES = {
        0,
        1,
        2,
        3,
        4,
        9,
        -1,
        -2,
        255,
        1 << 16,
        1 << 21,
        1 << 30,
        Integer.MAX_VALUE,
        Integer.MIN_VALUE,
        Float.floatToIntBits(Float.NaN)
    };

    @Override
    public PropagationMode propagateTo() {
        return PropagationMode.ALL_DESCENDANTS;
    }

    @Override
    public PropertyExecutionResult aroundProperty(PropertyLifecycleContext context, PropertyExecutor property) {
        context.attributes().setSeed(System.getProperty("seed", "1"));
        // The generators hold the edges already, and jqwik is slow to list its own.
        context.attributes().setEdgeCases(EdgeCasesMode.NONE);
        Optional.ofNullable(Integer.getInteger("tries")).ifPresent(context.attributes()::setTries);
        return property.execute();
    }

    /** Fails if the work hangs or allocates much. */
    public static <T> T bounded(Supplier<T> work) {
        Supplier<T> metered = () -> {
            long before = METER.getCurrentThreadAllocatedBytes();
            try {
                return work.get();
            } finally {
                assertThat(METER.getCurrentThreadAllocatedBytes() - before)
                        .as("bytes allocated")
                        .isLessThan(MOST_BYTES);
            }
        };
        try {
            return CompletableFuture.supplyAsync(metered, THREADS)
                    .orTimeout(MOST_SECONDS, TimeUnit.SECONDS)
                    .join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException thrown ? thrown : e;
        }
    }

    /** With a few bytes or numbers changed, or a part cut out, repeated or cut off. */
    public static byte[] mutated(byte[] original, Random random) {
        byte[] bytes = original.clone();
        do {
            if (bytes.length < Integer.BYTES) {
                return new byte[] {(byte) random.nextInt(Byte.MIN_VALUE, 20)};
            }
            int at = random.nextInt(bytes.length - Integer.BYTES + 1);
            int end = Math.min(bytes.length, at + 1 + random.nextInt(40));
            switch (random.nextInt(10)) {
                case 0 -> bytes = Arrays.copyOf(bytes, at);
                case 1 -> bytes = spliced(bytes, at, end);
                case 2 -> bytes = spliced(bytes, end, at);
                case 3, 4 -> bytes[end - 1] ^= (byte) (1 << random.nextInt(Byte.SIZE));
                case 5, 6 -> bytes[end - 1] = (byte) random.nextInt(-1, 12);
                default -> ByteBuffer.wrap(bytes).putInt(at, EDGES[random.nextInt(EDGES.length)]);
            }
        } while (random.nextInt(3) == 0);
        return bytes;
    }

    /** Gives these bytes over and over. */
    public static InputStream endless(byte[] bytes) {
        return new InputStream() {
            private int next;

            @Override
            public int read() {
                byte[] one = new byte[1];
                return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
            }

            @Override
            public int read(byte[] target, int offset, int length) {
                int count = Math.min(length, bytes.length - next);
                System.arraycopy(bytes, next, target, offset, count);
                next = (next + count) % bytes.length;
                return count;
            }
        };
    }

    private static byte[] spliced(byte[] bytes, int headEnd, int tailStart) {
        var out = new ByteArrayOutputStream();
        out.write(bytes, 0, headEnd);
        out.write(bytes, tailStart, bytes.length - tailStart);
        return out.toByteArray();
    }
}
