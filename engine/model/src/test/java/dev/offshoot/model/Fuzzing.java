package dev.offshoot.model;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.Tuple;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/** Makes properties repeat their cases. {@code -Dtries=N} and {@code -Dseed=N} ask for more, and for others. */
public final class Fuzzing implements AroundPropertyHook {
    private static final int MOST_SECONDS = 10;
    private static final long MOST_BYTES = 64 << 20;
    private static final Pattern ADVICE = Pattern.compile("[^\\p{Cc}\\p{Zl}\\p{Zp}]{10,}[.?]");
    private static final ThreadMXBean METER = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    /** A new thread for each case would cost more than the case. */
    private static final ExecutorService THREADS = Executors.newCachedThreadPool(task -> {
        var thread = new Thread(task, "fuzzing");
        thread.setDaemon(true);
        return thread;
    });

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

    /** Checks one case under the same bounds. */
    public static void check(Runnable oneCase) {
        bounded(() -> {
            oneCase.run();
            return true;
        });
    }

    /** Empty if the work refuses its input, which it must do with a sentence on one line. */
    public static <T> Optional<T> unlessRefused(Supplier<T> work) {
        try {
            return Optional.of(work.get());
        } catch (FormatException e) {
            assertIsAdvice(e.getMessage());
            return Optional.empty();
        }
    }

    public static void assertIsAdvice(String message) {
        assertThat(message).matches(ADVICE);
    }

    /** Pieces of a syntax in any order, now and then with any character or with a long run of one piece. */
    public static Arbitrary<String> textOf(String... pieces) {
        Arbitrary<String> piece = Arbitraries.of(pieces);
        Arbitrary<String> stray =
                Arbitraries.integers().between(0, Character.MAX_VALUE).map(c -> String.valueOf((char) (int) c));
        Arbitrary<String> run = Combinators.combine(piece, Arbitraries.of(20, 20, 400, 400, 9_990))
                .as((one, length) -> one.repeat(Math.max(1, length / one.length())));
        return Arbitraries.frequencyOf(Tuple.of(45, piece), Tuple.of(3, stray), Tuple.of(1, run))
                .list()
                .ofMaxSize(6)
                .map(parts -> String.join("", parts));
    }
}
