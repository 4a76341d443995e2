package dev.offshoot.core.symbolic;

import dev.offshoot.core.bytecode.MethodRef;
import dev.offshoot.core.bytecode.Site;
import dev.offshoot.worker.trace.term.Op;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Reads what the worker's {@code TraceWriter} wrote. */
final class TraceReader {
    private static final int OPERAND_LIMIT = 3;
    private static final List<Op> OPS = List.of(Op.values());

    private final DataInputStream in;
    private final List<Node> nodes = new ArrayList<>();
    private final List<List<Long>> tables = new ArrayList<>();

    private TraceReader(byte[] bytes) {
        this.in = new DataInputStream(new ByteArrayInputStream(bytes));
    }

    /** Keeps the edges taken only for the sites that are watched. A missing or broken trace says nothing. */
    static Trace read(byte[] bytes, List<Object> values, Set<Site> watched) {
        try {
            return new TraceReader(bytes).read(values, watched);
        } catch (IOException | IndexOutOfBoundsException e) {
            return new Trace(values, List.of(), List.of(), Map.of(), Map.of(), new Trace.Log(Map.of(), Map.of(), true));
        }
    }

    private Trace read(List<Object> values, Set<Site> watched) throws IOException {
        for (int left = in.readInt(); left > 0; left--) {
            nodes.add(readNode());
        }
        List<Site> sites = new ArrayList<>();
        Map<Site, BitSet> targetsTaken = new HashMap<>();
        Map<Site, Integer> stepsBefore = new HashMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            Site site = new Site(new MethodRef(in.readUTF(), in.readUTF(), in.readUTF()), in.readInt());
            sites.add(site);
            stepsBefore.merge(site, in.readInt(), Math::max);
            // A class that two loaders define has each of its sites twice.
            BitSet targets =
                    watched.contains(site) ? targetsTaken.computeIfAbsent(site, key -> new BitSet()) : new BitSet();
            for (int count = in.readInt(); count > 0; count--) {
                targets.set(in.readInt());
            }
        }
        List<Step> steps = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            int site = in.readInt();
            steps.add(new Step(steps.size(), site < 0 ? null : sites.get(site), in.readInt()));
        }
        return new Trace(
                values,
                nodes,
                steps,
                targetsTaken,
                stepsBefore,
                new Trace.Log(readCounts(), readCounts(), in.readBoolean()));
    }

    private Node readNode() throws IOException {
        Op op = OPS.get(in.readByte());
        boolean wide = in.readBoolean();
        long value = in.readLong();
        List<Integer> operands = new ArrayList<>(OPERAND_LIMIT);
        boolean solvable = op.isInput();
        for (int place = 0; place < OPERAND_LIMIT; place++) {
            int operand = in.readInt();
            if (operand >= 0) {
                operands.add(operand);
                solvable |= nodes.get(operand).solvable() && !op.isOpaque();
            }
        }
        return new Node(op, wide, value, List.copyOf(operands), in.readInt(), in.readInt(), readData(), solvable);
    }

    private List<Long> readData() throws IOException {
        int number = in.readInt();
        if (number == tables.size()) {
            List<Long> table = new ArrayList<>();
            for (int left = in.readInt(); left > 0; left--) {
                table.add(in.readLong());
            }
            tables.add(table);
        }
        return number < 0 ? List.of() : tables.get(number);
    }

    private Map<String, Integer> readCounts() throws IOException {
        Map<String, Integer> counts = new TreeMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            counts.put(in.readUTF(), in.readInt());
        }
        return Collections.unmodifiableMap(counts);
    }
}
