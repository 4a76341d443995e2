package dev.offshoot.worker.trace.weave;

import static org.objectweb.asm.Opcodes.AASTORE;
import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ANEWARRAY;
import static org.objectweb.asm.Opcodes.ARETURN;
import static org.objectweb.asm.Opcodes.ARRAYLENGTH;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.DCMPG;
import static org.objectweb.asm.Opcodes.DNEG;
import static org.objectweb.asm.Opcodes.DREM;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.DUP2;
import static org.objectweb.asm.Opcodes.FREM;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.I2S;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IALOAD;
import static org.objectweb.asm.Opcodes.IASTORE;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNONNULL;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.IF_ACMPEQ;
import static org.objectweb.asm.Opcodes.IF_ACMPNE;
import static org.objectweb.asm.Opcodes.IF_ICMPEQ;
import static org.objectweb.asm.Opcodes.IINC;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INEG;
import static org.objectweb.asm.Opcodes.INSTANCEOF;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.LDC;
import static org.objectweb.asm.Opcodes.LOOKUPSWITCH;
import static org.objectweb.asm.Opcodes.MULTIANEWARRAY;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.NEWARRAY;
import static org.objectweb.asm.Opcodes.PUTSTATIC;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.SALOAD;
import static org.objectweb.asm.Opcodes.SASTORE;
import static org.objectweb.asm.Opcodes.SWAP;
import static org.objectweb.asm.Opcodes.TABLESWITCH;

import dev.offshoot.worker.trace.hook.Arithmetic;
import dev.offshoot.worker.trace.hook.Branches;
import dev.offshoot.worker.trace.hook.Calls;
import dev.offshoot.worker.trace.hook.Elements;
import dev.offshoot.worker.trace.hook.Fields;
import dev.offshoot.worker.trace.hook.FloatArithmetic;
import dev.offshoot.worker.trace.hook.Fork;
import dev.offshoot.worker.trace.hook.Registry;
import dev.offshoot.worker.trace.state.BranchSite;
import java.util.List;
import java.util.stream.IntStream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Chooses the hook for one instruction. The JVM numbers related instructions in runs, as the ranges here assume. */
final class InstructionWeaver {
    private static final String OBJECT = Snippet.OBJECT;

    private final Layout layout;
    private final Regions regions;
    private final int index;
    private final AbstractInsnNode node;
    private final int opcode;
    private final int top;
    private final Snippet before;
    private final Snippet after;

    InstructionWeaver(Layout layout, Regions regions, int index, Snippet before, Snippet after) {
        this.layout = layout;
        this.regions = regions;
        this.index = index;
        this.node = layout.instructions.get(index);
        this.opcode = node.getOpcode();
        this.top = layout.top(index);
        this.before = before;
        this.after = after;
    }

    void weave() {
        if (in(ACONST_NULL, LDC) || opcode == NEW) {
            after.frame("clear", top);
        } else if (in(ILOAD, ALOAD)) {
            before.frame("copy", ((VarInsnNode) node).var, top);
        } else if (in(ISTORE, ASTORE)) {
            before.frame("copy", top - 1, ((VarInsnNode) node).var);
        } else if (in(DUP, SWAP)) {
            shuffle();
        } else if (in(IADD, DCMPG)) {
            compute();
        } else if (in(IFEQ, IF_ACMPNE) || in(TABLESWITCH, LOOKUPSWITCH) || in(IFNULL, IFNONNULL)) {
            branch();
        } else if (in(IRETURN, ARETURN)) {
            before.hook(Calls.class, "leave", "", top - 1);
        } else if (opcode == RETURN) {
            before.hook(Calls.class, "leave", "");
        } else if (node instanceof FieldInsnNode) {
            field((FieldInsnNode) node);
        } else if (node instanceof MethodInsnNode) {
            new CallWeaver(layout, index, before, after).weave((MethodInsnNode) node);
        } else if (node instanceof InvokeDynamicInsnNode) {
            new CallWeaver(layout, index, before, after).weave((InvokeDynamicInsnNode) node);
        } else if (opcode == INSTANCEOF) {
            before.frame("testType", top - 1);
        } else {
            array();
        }
        if (regions.isChosen(index)) {
            after.frame("chosen", top, index);
        }
    }

    private boolean in(int first, int last) {
        return first <= opcode && opcode <= last;
    }

    private void shuffle() {
        if (opcode == SWAP) {
            before.frame("swap", top - 2);
            return;
        }
        int count = layout.valuesIn(index, 0, opcode < DUP2 ? 1 : 2);
        before.frame("duplicate", top, count, layout.valuesIn(index, count, (opcode - DUP) % 3));
    }

    private void compute() {
        if (opcode == IINC) {
            IincInsnNode increment = (IincInsnNode) node;
            before.local(ILOAD, increment.var).hook(Arithmetic.class, "increment", "I", increment.var, increment.incr);
            return;
        }
        Type last = layout.typeAt(index, 0);
        Class<?> hooks = last.equals(Type.FLOAT_TYPE) || last.equals(Type.DOUBLE_TYPE)
                ? FloatArithmetic.class
                : Arithmetic.class;
        if (in(INEG, DNEG) || in(I2L, I2S)) {
            before.op(last.getSize() == 2 ? DUP2 : DUP).hook(hooks, "unary", last.getDescriptor(), top - 1, opcode);
            return;
        }
        Type[] types = {layout.typeAt(index, 1), last};
        String operands = types[0].getDescriptor() + last.getDescriptor();
        if (in(FREM, DREM)) {
            // A solver's circuit for the remainder of doubles is thousands of bits wide.
            before.frame("blend", top - 2, 2);
        } else if (types[0].getSize() == 1) {
            before.op(DUP2).hook(hooks, "binary", operands, top - 2, opcode);
        } else {
            int[] locals = before.spill(types);
            before.reload(locals, types).hook(hooks, "binary", operands, top - 2, opcode);
            before.reload(locals, types);
        }
    }

    private void branch() {
        int operands = in(IF_ICMPEQ, IF_ACMPNE) ? 2 : 1;
        String type = in(IF_ACMPEQ, IF_ACMPNE) || in(IFNULL, IFNONNULL) ? OBJECT : "I";
        int fork = Registry.add(new Fork(site(index), opcode, top - operands, regions.of(index)));
        before.op(operands == 2 ? DUP2 : DUP)
                .hook(
                        Branches.class,
                        in(TABLESWITCH, LOOKUPSWITCH) ? "select" : "compare",
                        operands == 2 ? type + type : type,
                        fork);
        Guard guard = Guard.around(layout, index);
        if (guard != null) {
            repeatSwitch(guard);
        }
    }

    /** Repeats the switch's step as one that the guard decides, since failing it is the way to the later cases. */
    private void repeatSwitch(Guard guard) {
        before.frame("clear", top);
        before.frame("chosen", top, guard.jumpBack);
        int fork = Registry.add(new Fork(site(guard.switchIndex), LOOKUPSWITCH, top, regions.of(guard.jumpBack)));
        before.push(guard.caseNumber).hook(Branches.class, "select", "I", fork);
    }

    private BranchSite site(int at) {
        AbstractInsnNode branch = layout.instructions.get(at);
        List<LabelNode> labels = Layout.labelsOf(branch);
        int[] targets = labels.stream().mapToInt(layout::indexOf).toArray();
        int[] keys = {1};
        if (branch instanceof TableSwitchInsnNode) {
            keys = IntStream.rangeClosed(((TableSwitchInsnNode) branch).min, ((TableSwitchInsnNode) branch).max)
                    .toArray();
        } else if (branch instanceof LookupSwitchInsnNode) {
            keys = ((LookupSwitchInsnNode) branch)
                    .keys.stream().mapToInt(Integer::intValue).toArray();
        }
        int otherwise = StringSwitch.isSwitch(branch.getOpcode()) ? targets[keys.length] : at + 1;
        return new BranchSite(layout.owner, layout.method.name, layout.method.desc, at, keys, targets, otherwise);
    }

    private void field(FieldInsnNode field) {
        if (opcode == GETSTATIC) {
            after.hook(Fields.class, "loadStatic", "", top, field.owner + '.' + field.name);
        } else if (opcode == PUTSTATIC) {
            after.hook(Fields.class, "storeStatic", "", top - 1, field.owner + '.' + field.name);
        } else if (opcode == GETFIELD) {
            before.op(DUP).hook(Fields.class, "load", OBJECT, top - 1, field.name);
        } else if (layout.isBeforeSuperCall(index)) {
            before.hook(Fields.class, "storeEarly", "", top - 2, field.name);
        } else {
            Type type = Type.getType(field.desc);
            int[] locals = before.spill(type);
            before.op(DUP).hook(Fields.class, "store", OBJECT, top - 2, field.name);
            before.reload(locals, type);
        }
    }

    private void array() {
        if (in(IALOAD, SALOAD)) {
            before.op(DUP2).hook(Elements.class, "load", OBJECT + "I", top - 2);
        } else if (in(IASTORE, SASTORE)) {
            Type[] types = {Type.INT_TYPE, Type.LONG_TYPE, Type.FLOAT_TYPE, Type.DOUBLE_TYPE, Type.getType(OBJECT)};
            Type type = opcode <= AASTORE ? types[opcode - IASTORE] : Type.INT_TYPE;
            int[] locals = before.spill(type);
            before.op(DUP2).hook(Elements.class, "store", OBJECT + "I", top - 3);
            before.reload(locals, type);
        } else if (opcode == ARRAYLENGTH) {
            before.op(DUP).hook(Elements.class, "length", OBJECT, top - 1);
        } else if (in(NEWARRAY, ANEWARRAY)) {
            after.op(DUP).hook(Elements.class, "created", OBJECT, top - 1, 1);
        } else if (opcode == MULTIANEWARRAY) {
            int dimensions = ((MultiANewArrayInsnNode) node).dims;
            after.op(DUP).hook(Elements.class, "created", OBJECT, top - dimensions, dimensions);
        }
    }
}
