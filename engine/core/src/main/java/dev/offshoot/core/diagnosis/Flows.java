package dev.offshoot.core.diagnosis;

import dev.offshoot.core.bytecode.MethodRef;
import dev.offshoot.core.bytecode.Program;
import dev.offshoot.core.bytecode.Site;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** The product's data flow, worked out one method at a time as it is asked for. */
public final class Flows {
    private static final Pattern MUTATOR =
            Pattern.compile("(add|put|set|remove|append|insert|push|offer|clear|compute|merge).*");

    private final Program program;
    private final Map<MethodRef, DataFlow> flows = new HashMap<>();
    private final Map<String, List<Site>> accessesByField = new HashMap<>();

    /** A place that changes a field, or the array or collection in it, and what produces the new content. */
    record Write(MethodRef method, List<AbstractInsnNode> values) {}

    public Flows(Program program) {
        this.program = program;
        for (ClassNode type : program.classes()) {
            for (MethodNode method : type.methods) {
                var reference = new MethodRef(type.name, method.name, method.desc);
                List<AbstractInsnNode> code = program.instructions(reference);
                for (int i = 0; i < code.size(); i++) {
                    if (code.get(i) instanceof FieldInsnNode access) {
                        accessesByField
                                .computeIfAbsent(keyOf(access), key -> new ArrayList<>())
                                .add(new Site(reference, i));
                    }
                }
            }
        }
    }

    public Program program() {
        return program;
    }

    DataFlow of(MethodRef method) {
        return flows.computeIfAbsent(
                method, key -> DataFlow.of(key.owner(), program.method(key).orElseThrow()));
    }

    /** Names a field by the class that declares it, whichever subclass the instruction names. */
    String keyOf(FieldInsnNode access) {
        for (ClassNode type = program.classNamed(access.owner).orElse(null);
                type != null;
                type = program.classNamed(type.superName).orElse(null)) {
            if (type.fields.stream().anyMatch(field -> field.name.equals(access.name))) {
                return type.name + "." + access.name;
            }
        }
        return access.owner + "." + access.name;
    }

    List<Write> writesOf(String field) {
        List<Write> writes = new ArrayList<>();
        for (Site site : accessesTo(field)) {
            List<AbstractInsnNode> code = program.instructions(site.method());
            AbstractInsnNode access = code.get(site.instruction());
            DataFlow flow = of(site.method());
            if (access.getOpcode() == Opcodes.PUTFIELD || access.getOpcode() == Opcodes.PUTSTATIC) {
                writes.add(new Write(site.method(), flow.operand(access, 0)));
                continue;
            }
            for (AbstractInsnNode later : code.subList(site.instruction(), code.size())) {
                if (changedBy(later, flow).contains(access)) {
                    writes.add(new Write(site.method(), flow.inputsOf(later)));
                }
            }
        }
        return writes;
    }

    /** Calls of a getter count too, since what it returns may be changed. */
    private List<Site> accessesTo(String field) {
        List<Site> direct = accessesByField.getOrDefault(field, List.of());
        Stream<Site> byGetter = direct.stream()
                .filter(site -> program.code(site.method()).opcodeAt(site.instruction() + 1) == Opcodes.ARETURN)
                .flatMap(site -> program.callersOf(site.method()).stream());
        return Stream.concat(direct.stream(), byGetter).distinct().toList();
    }

    /** What produces the array or collection that an instruction changes, if it changes one. */
    private static List<AbstractInsnNode> changedBy(AbstractInsnNode instruction, DataFlow flow) {
        if (instruction.getOpcode() >= Opcodes.IASTORE && instruction.getOpcode() <= Opcodes.SASTORE) {
            return flow.operand(instruction, 2);
        }
        return instruction instanceof MethodInsnNode call
                        && call.getOpcode() != Opcodes.INVOKESTATIC
                        && MUTATOR.matcher(call.name).matches()
                ? flow.operand(call, Type.getArgumentCount(call.desc))
                : List.of();
    }
}
