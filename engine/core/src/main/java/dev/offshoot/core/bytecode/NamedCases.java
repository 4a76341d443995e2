package dev.offshoot.core.bytecode;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Decodes a switch whose keys only stand for enum constants or patterns. */
public final class NamedCases {
    private NamedCases() {}

    /** Empty unless it is such a switch; else the names that can be recovered, by key. */
    public static Optional<Map<Integer, String>> at(Program program, Code code, int index) {
        if (index == 0) {
            return Optional.empty();
        }
        AbstractInsnNode key = code.at(index - 1);
        if (key instanceof InvokeDynamicInsnNode dynamic
                && dynamic.bsm.getOwner().equals("java/lang/runtime/SwitchBootstraps")) {
            return Optional.of(patterns(dynamic));
        }
        if (key instanceof MethodInsnNode call && isOrdinal(call)) {
            return Optional.of(constantsOf(program, call.owner));
        }
        if (key.getOpcode() == Opcodes.IALOAD && code.at(index - 2) instanceof MethodInsnNode call && isOrdinal(call)) {
            return Optional.of(switchMap(program, code, index, call.owner));
        }
        return Optional.empty();
    }

    private static boolean isOrdinal(MethodInsnNode call) {
        return call.name.equals("ordinal") && call.desc.equals("()I");
    }

    private static Map<Integer, String> patterns(InvokeDynamicInsnNode dynamic) {
        Map<Integer, String> names = new HashMap<>(Map.of(-1, "null"));
        for (int key = 0; key < dynamic.bsmArgs.length; key++) {
            Object label = dynamic.bsmArgs[key];
            if (label instanceof Type type) {
                names.put(key, type.getClassName().replaceFirst(".*[.$]", ""));
            } else if (label instanceof String text) {
                names.put(key, dynamic.name.equals("enumSwitch") ? text : '"' + text + '"');
            } else if (label instanceof Number) {
                names.put(key, label.toString());
            }
        }
        return names;
    }

    private static Map<Integer, String> constantsOf(Program program, String enumType) {
        Map<Integer, String> names = new HashMap<>();
        program.classNamed(enumType).map(type -> type.fields).orElse(List.of()).stream()
                .filter(field -> (field.access & Opcodes.ACC_ENUM) != 0)
                .forEachOrdered(field -> names.put(names.size(), field.name));
        return names;
    }

    /** javac fills a table in a synthetic class: {@code table[Colour.RED.ordinal()] = 1}. */
    private static Map<Integer, String> switchMap(Program program, Code code, int index, String enumType) {
        String tableName = "$SwitchMap$" + enumType.replace('/', '$');
        for (int at = index - 1; at >= 0; at--) {
            if (code.at(at) instanceof FieldInsnNode table && table.name.equals(tableName)) {
                return entriesOf(program.code(new MethodRef(table.owner, "<clinit>", "()V")), enumType);
            }
        }
        return Map.of();
    }

    private static Map<Integer, String> entriesOf(Code initialiser, String enumType) {
        Map<Integer, String> names = new HashMap<>();
        for (int at = 0; at < initialiser.size(); at++) {
            if (initialiser.opcodeAt(at + 3) == Opcodes.IASTORE
                    && initialiser.at(at) instanceof FieldInsnNode constant
                    && constant.owner.equals(enumType)
                    && StackValues.constantOf(initialiser.at(at + 2)) instanceof Integer key) {
                names.put(key, constant.name);
            }
        }
        return names;
    }
}
