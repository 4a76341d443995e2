package dev.offshoot.core.symbolic;

import static dev.offshoot.worker.wire.BadMessageException.require;

import dev.offshoot.core.bytecode.MethodRef;
import dev.offshoot.core.bytecode.Site;
import dev.offshoot.worker.trace.term.InputId;
import dev.offshoot.worker.trace.term.Op;
import dev.offshoot.worker.trace.term.Term;
import dev.offshoot.worker.wire.BadMessageException;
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

/** Reads what the worker's {@code TraceWriter} wrote, and checks each index that the solver will follow. */
final class TraceReader {
    private static final int OPERAND_LIMIT = 3;
    private static final List<Op> OPS = List.of(Op.values());

    /** No method has more instructions. */
    private static final int INSTRUCTION_LIMIT = 1 << 16;

    private final DataInputStream in;
    private final List<Object> values;
    private final List<Integer> depths = new ArrayList<>();
    private final List<Node> nodes = new ArrayList<>();
    private final List<List<Long>> tables = new ArrayList<>();

    private TraceReader(byte[] bytes, List<Object> values) {
        this.values = values;
        this.in = new DataInputStream(new ByteArrayInputStream(bytes));
    }

    /** Keeps the edges taken only for the sites that are watched. A missing or broken trace says nothing. */
    static Trace read(byte[] bytes, List<Object> values, Set<Site> watched) {
        try {
            return new TraceReader(bytes, values).read(watched);
        } catch (IOException | BadMessageException e) {
            return new Trace(values, List.of(), List.of(), Map.of(), Map.of(), new Trace.Log(Map.of(), Map.of(), true));
        }
    }

    private Trace read(Set<Site> watched) throws IOException {
        for (int left = in.readInt(); left > 0; left--) {
            nodes.add(readNode());
        }
        List<Site> sites = new ArrayList<>();
        Map<Site, BitSet> targetsTaken = new HashMap<>();
        Map<Site, Integer> stepsBefore = new HashMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            Site site = new Site(new MethodRef(in.readUTF(), in.readUTF(), in.readUTF()), below(INSTRUCTION_LIMIT));
            sites.add(site);
            stepsBefore.merge(site, below(Integer.MAX_VALUE), Math::max);
            // A class that two loaders define has each of its sites twice.
            BitSet targets = watched.contains(site) ? targetsTaken.computeIfAbsent(site, key -> new BitSet()) : null;
            for (int count = in.readInt(); count > 0; count--) {
                int target = below(INSTRUCTION_LIMIT);
                if (targets != null) {
                    targets.set(target);
                }
            }
        }
        List<Step> steps = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            int site = noneOrBelow(sites.size());
            steps.add(new Step(steps.size(), site < 0 ? null : sites.get(site), below(nodes.size())));
        }
        require(stepsBefore.values().stream().allMatch(count -> count <= steps.size()), "count of steps");
        return new Trace(
                values,
                nodes,
                steps,
                targetsTaken,
                stepsBefore,
                new Trace.Log(readCounts(), readCounts(), in.readBoolean()));
    }

    private Node readNode() throws IOException {
        int ordinal = in.readUnsignedByte();
        require(ordinal < OPS.size(), "operation");
        Op op = OPS.get(ordinal);
        boolean wide = in.readBoolean();
        long value = in.readLong();
        List<Integer> operands = new ArrayList<>(OPERAND_LIMIT);
        boolean solvable = op.isInput();
        int depth = 0;
        for (int place = 0; place < OPERAND_LIMIT; place++) {
            int operand = noneOrBelow(nodes.size());
            if (operand >= 0) {
                operands.add(operand);
                solvable |= nodes.get(operand).solvable() && !op.isOpaque();
                depth = Math.max(depth, depths.get(operand) + 1);
            }
        }
        var node = new Node(op, wide, value, List.copyOf(operands), in.readInt(), in.readInt(), readData(), solvable);
        require(op.takes(operands.size()) && depth <= Term.DEPTH_LIMIT, "term");
        require(!op.isInput() || exists(node), "input");
        depths.add(depth);
        return node;
    }

    /** Whether it names a hole of this run, and a place that the hole has. */
    private boolean exists(Node input) {
        int id = input.firstInput();
        if (id < 0 || id != input.lastInput() || InputId.hole(id) >= values.size()) {
            return false;
        }
        if (!(values.get(InputId.hole(id)) instanceof String text)) {
            return input.op() == Op.HOLE;
        }
        List<Long> data = input.data();
        return switch (input.op()) {
            case CHARACTER -> isBelow(InputId.position(id), text.length());
            case GAP -> data.size() == 1 && isBelow(data.get(0), text.length() + 1);
            case INSERTED ->
                data.size() == 2 && isBelow(data.get(0), text.length() + 1) && isBelow(data.get(1), Integer.MAX_VALUE);
            default -> false;
        };
    }

    private List<Long> readData() throws IOException {
        int number = noneOrBelow(tables.size() + 1);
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

    private int below(int limit) throws IOException {
        int index = in.readInt();
        require(isBelow(index, limit), "index");
        return index;
    }

    /** None is -1. */
    private int noneOrBelow(int limit) throws IOException {
        int index = in.readInt();
        require(index == -1 || isBelow(index, limit), "index");
        return index;
    }

    private static boolean isBelow(long index, int limit) {
        return index >= 0 && index < limit;
    }
}
