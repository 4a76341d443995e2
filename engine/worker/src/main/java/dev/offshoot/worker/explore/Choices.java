package dev.offshoot.worker.explore;

import dev.offshoot.worker.EnumValue;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Tries the other value of a boolean, or the other constants of an enum. */
final class Choices implements Walk {
    private static final int MOST = 64;

    private final Deque<Object> left = new ArrayDeque<>();

    Choices(boolean value) {
        left.add(!value);
    }

    Choices(EnumValue value) {
        for (int step = 1; step < Math.min(value.count(), MOST); step++) {
            left.add(new EnumValue((value.ordinal() + step) % value.count(), value.count()));
        }
    }

    @Override
    public @Nullable Object next() {
        return left.poll();
    }

    @Override
    public void learn(Verdict verdict) {}
}
