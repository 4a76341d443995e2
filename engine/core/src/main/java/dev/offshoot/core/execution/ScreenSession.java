package dev.offshoot.core.execution;

import dev.offshoot.core.problem.Deadline;
import dev.offshoot.worker.wire.Decoder;
import dev.offshoot.worker.wire.Encoder;
import dev.offshoot.worker.wire.Message;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Has compiled tests run against mutants. */
final class ScreenSession implements Conversation {
    private static final Duration PATIENCE = Duration.ofSeconds(4);

    private final List<Map.Entry<Integer, List<String>>> plan;
    private final Map<Integer, Boolean> killed = new LinkedHashMap<>();

    ScreenSession(Map<Integer, List<String>> testsByMutant) {
        plan = List.copyOf(testsByMutant.entrySet());
    }

    Map<Integer, Boolean> killed() {
        return killed;
    }

    @Override
    public boolean isComplete() {
        return killed.size() == plan.size();
    }

    @Override
    public int finished() {
        return killed.size();
    }

    @Override
    public Encoder request(Deadline deadline) {
        Encoder out = Encoder.of(Message.SCREEN).wide(deadline.remaining().toNanos());
        return out.list(
                plan.subList(killed.size(), plan.size()),
                mutant -> out.integer(mutant.getKey()).texts(mutant.getValue()));
    }

    @Override
    public Duration patience() {
        return PATIENCE;
    }

    @Override
    public void hear(Message kind, Decoder body) {
        if (kind == Message.SCREENED) {
            killed.put(plan.get(killed.size()).getKey(), body.flag());
        }
    }

    /** A mutant that hangs a test, or ends its JVM, has been noticed. */
    @Override
    public void lose(boolean silent) {
        if (!isComplete()) {
            killed.put(plan.get(killed.size()).getKey(), true);
        }
    }
}
