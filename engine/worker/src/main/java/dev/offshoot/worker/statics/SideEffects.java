package dev.offshoot.worker.statics;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Tells which of a method's writes no caller asked for: lazy initialization, counting, and filling a cache. */
final class SideEffects {
    private static final Pattern COMMAND = Pattern.compile(
            "(do)?(?i:set|add|put|register|install|define|enable|disable|configure|increment|push)([A-Z0-9_].*)?");
    private static final List<String> LOOK_UPS = Arrays.asList("get", "containsKey", "getOrDefault");
    private static final List<String> INCREMENTS = Arrays.asList("incrementAndGet", "getAndIncrement");

    private final MethodNode method;
    private final AbstractInsnNode[] code;
    private final boolean namedAsCommand;
    private final boolean returnsValue;

    SideEffects(MethodNode method) {
        this.method = method;
        code = method.instructions.toArray();
        namedAsCommand = COMMAND.matcher(method.name).matches();
        returnsValue = !method.desc.endsWith(")V");
    }

    /** Whether what it goes on to do with a lazily made object is its caller's wish rather than part of the making. */
    boolean isCommand() {
        return namedAsCommand || (!returnsValue && !method.desc.startsWith("()"));
    }

    /** A write that is skipped depending on the field's own value, and that owes nothing to the arguments. */
    boolean isLazy(FieldInsnNode write, int index) {
        boolean primitive = write.desc.length() == 1;
        if ((primitive && !isQuery()) || (write.getOpcode() == Opcodes.PUTFIELD && method.name.equals("<init>"))) {
            return false;
        }
        boolean skippable = false;
        for (int at = index - 1; at >= 0 && !loadsArgument(code[at]); at--) {
            if (reads(code[at], write)) {
                return skippable;
            }
            skippable |= isReturn(code[at])
                    || (code[at] instanceof JumpInsnNode
                            && method.instructions.indexOf(((JumpInsnNode) code[at]).label) > index);
        }
        return false;
    }

    /** {@code field++} or {@code ++field} on a static field. */
    boolean isCount(FieldInsnNode write, int index) {
        if (write.getOpcode() != Opcodes.PUTSTATIC || !mayCount()) {
            return false;
        }
        int sum = previousBesidesDup(index);
        if (sum < 2 || !(is(sum, Opcodes.IADD, Opcodes.LADD) && is(sum - 1, Opcodes.ICONST_1, Opcodes.LCONST_1))) {
            return false;
        }
        int read = previousBesidesDup(sum - 1);
        return read >= 0 && reads(code[read], write);
    }

    boolean isCount(MethodInsnNode call) {
        return call.owner.startsWith("java/util/concurrent/atomic/")
                && INCREMENTS.contains(call.name)
                && call.desc.startsWith("()")
                && mayCount();
    }

    /** A query's insertion into a map, of what it has looked for there. */
    boolean isMemo(MethodInsnNode call) {
        if (!isOnMap(call) || !isQuery() || Type.getArgumentTypes(call.desc).length != 2) {
            return false;
        }
        if (call.name.equals("put") || call.name.equals("putIfAbsent")) {
            return Arrays.stream(code, 0, method.instructions.indexOf(call))
                    .filter(MethodInsnNode.class::isInstance)
                    .map(MethodInsnNode.class::cast)
                    .anyMatch(earlier -> isOnMap(earlier) && LOOK_UPS.contains(earlier.name));
        }
        return call.name.equals("computeIfAbsent") && !isFollowedByInsertion(call);
    }

    /** The same for a store into a static array. */
    boolean isMemo(int store) {
        boolean table = false;
        boolean looked = false;
        boolean tested = false;
        for (int at = 0; at < store; at++) {
            table |= code[at].getOpcode() == Opcodes.GETSTATIC && ((FieldInsnNode) code[at]).desc.startsWith("[");
            looked |= table && code[at].getOpcode() == Opcodes.AALOAD;
            tested |= looked && is(at, Opcodes.IFNULL, Opcodes.IFNONNULL);
        }
        return tested && isQuery();
    }

    static boolean isReturn(AbstractInsnNode node) {
        return node.getOpcode() >= Opcodes.IRETURN && node.getOpcode() <= Opcodes.RETURN;
    }

    /** As in {@code computeIfAbsent(key, ...).add(value)}, which files something away. */
    private static boolean isFollowedByInsertion(MethodInsnNode call) {
        for (AbstractInsnNode node = call.getNext(); node != null && !isReturn(node); node = node.getNext()) {
            if (node instanceof MethodInsnNode && ((MethodInsnNode) node).owner.startsWith("java/util/")) {
                return COMMAND.matcher(((MethodInsnNode) node).name).matches();
            }
        }
        return false;
    }

    private boolean isQuery() {
        return returnsValue && !namedAsCommand;
    }

    private boolean mayCount() {
        return isQuery() || method.name.equals("<init>");
    }

    private static boolean isOnMap(MethodInsnNode call) {
        return call.getOpcode() != Opcodes.INVOKESTATIC
                && call.owner.startsWith("java/util/")
                && (call.owner.endsWith("Map") || call.owner.endsWith("Hashtable"));
    }

    private boolean loadsArgument(AbstractInsnNode node) {
        if (node.getOpcode() < Opcodes.ILOAD || node.getOpcode() > Opcodes.ALOAD) {
            return false;
        }
        int slot = ((VarInsnNode) node).var + ((method.access & Opcodes.ACC_STATIC) == 0 ? 0 : 1);
        return slot > 0 && slot < Type.getArgumentsAndReturnSizes(method.desc) >> 2;
    }

    private static boolean reads(AbstractInsnNode node, FieldInsnNode write) {
        int read = write.getOpcode() == Opcodes.PUTSTATIC ? Opcodes.GETSTATIC : Opcodes.GETFIELD;
        return node.getOpcode() == read
                && ((FieldInsnNode) node).name.equals(write.name)
                && ((FieldInsnNode) node).owner.equals(write.owner);
    }

    private int previousBesidesDup(int index) {
        return index > 0 && is(index - 1, Opcodes.DUP, Opcodes.DUP2) ? index - 2 : index - 1;
    }

    private boolean is(int index, int opcode, int otherOpcode) {
        return code[index].getOpcode() == opcode || code[index].getOpcode() == otherOpcode;
    }
}
