package dev.offshoot.core.goal;

import dev.offshoot.core.bytecode.Code;
import dev.offshoot.core.bytecode.MethodRef;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jacoco.core.internal.flow.ClassProbesAdapter;
import org.jacoco.core.internal.flow.ClassProbesVisitor;
import org.jacoco.core.internal.flow.IFrame;
import org.jacoco.core.internal.flow.LabelInfo;
import org.jacoco.core.internal.flow.MethodProbesVisitor;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/** A method as JaCoCo sees it, subroutines inlined, with the probes that JaCoCo's own adapter places in it. */
final class ProbedMethod {
    private final MethodRef ref;
    private final Code code;
    private final Map<Exit, CoverageProbe> probes = new HashMap<>();
    private final Map<Integer, Map<Integer, Exit>> probedSwitches = new HashMap<>();

    private ProbedMethod(MethodRef ref, Code code) {
        this.ref = ref;
        this.code = code;
    }

    static List<ProbedMethod> allIn(byte[] classBytes) {
        ClassReader reader = new ClassReader(classBytes);
        List<ProbedMethod> methods = new ArrayList<>();
        ClassProbesVisitor collector = new ClassProbesVisitor() {
            @Override
            public MethodProbesVisitor visitMethod(
                    int access, String name, String descriptor, String signature, String[] exceptions) {
                return new Recorder(new MethodRef(reader.getClassName(), name, descriptor), methods);
            }

            @Override
            public void visitTotalProbeCount(int count) {}
        };
        reader.accept(new ClassProbesAdapter(collector, false), 0);
        return methods;
    }

    MethodRef ref() {
        return ref;
    }

    Code code() {
        return code;
    }

    /** An instruction's exits, by the branch numbers that JaCoCo's analysis and filters use for them. */
    Map<Integer, Exit> branchesOf(int instruction) {
        Map<Integer, Exit> branches = new LinkedHashMap<>();
        exitsOf(instruction).forEach(exit -> branches.put(exit.number(), exit));
        return probedSwitches.getOrDefault(instruction, branches);
    }

    private List<Exit> exitsOf(int instruction) {
        return IntStream.range(0, Math.max(1, code.exitsOf(instruction).size()))
                .mapToObj(number -> new Exit(instruction, number))
                .toList();
    }

    /**
     * The probes that prove that one of these exits was taken: the first probe on each way onward. JaCoCo puts one
     * before every join, so there is no other way to reach them.
     */
    List<CoverageProbe> probesAfter(Collection<Exit> exits) {
        List<CoverageProbe> found = new ArrayList<>();
        BitSet seen = new BitSet();
        Deque<Exit> pending = new ArrayDeque<>(exits);
        while (!pending.isEmpty()) {
            Exit exit = pending.remove();
            CoverageProbe probe = probes.get(exit);
            List<Integer> targets = code.exitsOf(exit.instruction());
            if (probe != null) {
                found.add(probe);
            } else if (!targets.isEmpty() && !seen.get(targets.get(exit.number()))) {
                seen.set(targets.get(exit.number()));
                pending.addAll(exitsOf(targets.get(exit.number())));
            }
        }
        return found.stream().distinct().toList();
    }

    private void place(int id, Exit exit) {
        probes.put(exit, new CoverageProbe(ref, id, exit.instruction(), exit.number()));
    }

    /** In a switch with probes JaCoCo numbers every label, repeats too; in one without, every distinct target. */
    private void placeOnSwitch(int instruction, LabelNode otherwise, List<LabelNode> cases) {
        List<LabelNode> labels = new ArrayList<>(cases);
        labels.add(0, otherwise);
        Map<Integer, Exit> branches = new LinkedHashMap<>();
        BitSet targets = new BitSet();
        for (int number = 0; number < labels.size(); number++) {
            LabelNode label = labels.get(number);
            if (targets.get(code.indexOf(label))) {
                continue;
            }
            targets.set(code.indexOf(label));
            Exit exit = new Exit(instruction, branches.size());
            branches.put(number, exit);
            int id = LabelInfo.getProbeId(label.getLabel());
            if (id != LabelInfo.NO_PROBE) {
                place(id, exit);
            }
        }
        probedSwitches.put(instruction, branches);
    }

    private static final class Recorder extends MethodProbesVisitor {
        private final MethodRef ref;
        private final List<ProbedMethod> methods;
        /** The latest real instruction. */
        private int current = -1;

        Recorder(MethodRef ref, List<ProbedMethod> methods) {
            this.ref = ref;
            this.methods = methods;
        }

        private ProbedMethod method() {
            return methods.get(methods.size() - 1);
        }

        @Override
        public void accept(MethodNode node, MethodVisitor adapter) {
            methods.add(new ProbedMethod(ref, new Code(node)));
            node.tryCatchBlocks.forEach(block -> block.accept(adapter));
            for (AbstractInsnNode instruction : node.instructions) {
                current += instruction.getOpcode() >= 0 ? 1 : 0;
                instruction.accept(adapter);
            }
        }

        @Override
        public void visitProbe(int id) {
            method().place(id, new Exit(current, 0));
        }

        @Override
        public void visitInsnWithProbe(int opcode, int id) {
            visitProbe(id);
        }

        @Override
        public void visitJumpInsnWithProbe(int opcode, Label label, int id, IFrame frame) {
            method().place(id, new Exit(current, opcode == Opcodes.GOTO ? 0 : 1));
        }

        @Override
        public void visitTableSwitchInsnWithProbes(int min, int max, Label otherwise, Label[] cases, IFrame frame) {
            TableSwitchInsnNode node = (TableSwitchInsnNode) method().code.at(current);
            method().placeOnSwitch(current, node.dflt, node.labels);
        }

        @Override
        public void visitLookupSwitchInsnWithProbes(Label otherwise, int[] keys, Label[] cases, IFrame frame) {
            LookupSwitchInsnNode node = (LookupSwitchInsnNode) method().code.at(current);
            method().placeOnSwitch(current, node.dflt, node.labels);
        }
    }
}
