package dev.offshoot.worker.trace.state;

import dev.offshoot.worker.trace.term.Term;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes a path for the coordinator: the terms that its steps reach (operands first), sites, steps and logs. */
final class TraceWriter {
    private final IdentityHashMap<Term, Integer> numbers = new IdentityHashMap<>();
    private final IdentityHashMap<Object, Integer> tables = new IdentityHashMap<>();
    private final List<Term> ordered = new ArrayList<>();
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final DataOutputStream out = new DataOutputStream(bytes);

    private TraceWriter() {}

    static byte[] write(Path path, boolean budgetSpent) {
        TraceWriter writer = new TraceWriter();
        try {
            synchronized (path) {
                writer.writeTerms(path);
                writer.writeSteps(path);
                writer.writeCounts(path.unmodelled);
                writer.writeCounts(path.faults);
                writer.out.writeBoolean(path.abridged || budgetSpent);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return writer.bytes.toByteArray();
    }

    @SuppressWarnings("EnumOrdinal") // The reader has the very same enum.
    private void writeTerms(Path path) throws IOException {
        for (Path.Step step : path.steps) {
            number(step.term);
        }
        out.writeInt(ordered.size());
        for (Term term : ordered) {
            out.writeByte(term.op.ordinal());
            out.writeBoolean(term.wide);
            out.writeLong(term.value);
            out.writeInt(numberOf(term.left));
            out.writeInt(numberOf(term.right));
            out.writeInt(numberOf(term.third));
            out.writeInt(term.firstInput);
            out.writeInt(term.lastInput);
            writeData(term.data);
        }
    }

    /** The number of a table, or -1; its entries follow only its first mention. */
    private void writeData(@Nullable Object data) throws IOException {
        if (!(data instanceof long[])) {
            out.writeInt(-1);
            return;
        }
        Integer known = tables.get(data);
        out.writeInt(known == null ? tables.size() : known);
        if (known == null) {
            tables.put(data, tables.size());
            out.writeInt(((long[]) data).length);
            for (long entry : (long[]) data) {
                out.writeLong(entry);
            }
        }
    }

    private void writeSteps(Path path) throws IOException {
        out.writeInt(path.visits.size());
        for (Map.Entry<BranchSite, Path.Visit> entry : path.visits.entrySet()) {
            BranchSite site = entry.getKey();
            out.writeUTF(site.owner);
            out.writeUTF(site.method);
            out.writeUTF(site.descriptor);
            out.writeInt(site.instruction);
            out.writeInt(entry.getValue().stepsBefore);
            int[] targets = entry.getValue().targets.stream().toArray();
            out.writeInt(targets.length);
            for (int target : targets) {
                out.writeInt(target);
            }
        }
        out.writeInt(path.steps.size());
        for (Path.Step step : path.steps) {
            out.writeInt(step.visit == null ? -1 : step.visit.number);
            out.writeInt(numberOf(step.term));
        }
    }

    private void writeCounts(Map<String, Integer> counts) throws IOException {
        out.writeInt(counts.size());
        for (Map.Entry<String, Integer> entry : counts.entrySet()) {
            out.writeUTF(entry.getKey());
            out.writeInt(entry.getValue());
        }
    }

    private void number(Term root) {
        Deque<Term> waiting = new ArrayDeque<>();
        waiting.push(root);
        while (!waiting.isEmpty()) {
            Term term = waiting.getFirst();
            Term operand = isNew(term.left) ? term.left : isNew(term.right) ? term.right : term.third;
            if (operand != null && isNew(operand)) {
                waiting.push(operand);
            } else if (isNew(waiting.pop())) {
                numbers.put(term, ordered.size());
                ordered.add(term);
            }
        }
    }

    private boolean isNew(@Nullable Term term) {
        return term != null && !numbers.containsKey(term);
    }

    private int numberOf(@Nullable Term term) {
        return numbers.getOrDefault(term, -1);
    }
}
