package dev.offshoot.core.problem;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Runs work on other threads so that it fails as it would on this one. */
public final class SideBySide {
    private SideBySide() {}

    public static <T> CompletableFuture<T> begin(String name, Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, task -> {
            var thread = new Thread(task, "offshoot-" + name);
            thread.setDaemon(true);
            thread.start();
        });
    }

    public static <T> T resultOf(CompletableFuture<T> future) {
        try {
            return future.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    /** The results of parts 0 to {@code count - 1}. None is left running, even if one fails. */
    public static <T> List<T> run(int count, IntFunction<T> part) {
        List<CompletableFuture<T>> others = IntStream.range(1, count)
                .mapToObj(i -> begin("part-" + i, () -> part.apply(i)))
                .toList();
        List<T> results = new ArrayList<>();
        try {
            results.add(part.apply(0));
        } finally {
            others.forEach(other -> other.handle((result, failure) -> true).join());
        }
        others.forEach(other -> results.add(resultOf(other)));
        return results;
    }
}
