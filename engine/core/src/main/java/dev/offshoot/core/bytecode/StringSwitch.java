package dev.offshoot.core.bytecode;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * A switch instruction that is part of a {@code switch} on a string. Compilers switch on the hash and confirm with
 * {@code equals}; javac then switches a second time, on the number of the label that matched.
 *
 * @param hashCall the instruction that takes the string's hash
 * @param targets where this instruction sends each label
 */
public record StringSwitch(int hashCall, Map<String, Integer> targets) {

    public static Optional<StringSwitch> at(Code code, int index) {
        if (code.opcodeAt(index - 1) != Opcodes.ILOAD) {
            return onHash(code, index);
        }
        int first = index - 1;
        while (first >= 0 && !code.isSwitch(first)) {
            first--;
        }
        boolean leadsHere = first >= 0 && code.exitsOf(first).get(0) == index - 1;
        return leadsHere ? onNumber(code, first, index) : Optional.empty();
    }

    private static Optional<StringSwitch> onHash(Code code, int index) {
        Map<String, Integer> targets = new LinkedHashMap<>();
        for (Map.Entry<Integer, Integer> bucket : bucketsOf(code, index).entrySet()) {
            confirmations(code, bucket.getKey(), bucket.getValue())
                    .keySet()
                    .forEach(label -> targets.put(label, bucket.getValue()));
        }
        return targets.isEmpty() ? Optional.empty() : Optional.of(new StringSwitch(index - 1, targets));
    }

    private static Optional<StringSwitch> onNumber(Code code, int first, int second) {
        Map<Integer, Integer> byNumber = casesOf(code, second);
        int otherwise = code.exitsOf(second).get(0);
        Map<String, Integer> targets = new LinkedHashMap<>();
        bucketsOf(code, first)
                .forEach((hash, start) -> confirmations(code, hash, start).forEach((label, jump) -> {
                    if (StackValues.constantOf(code.at(jump + 1)) instanceof Integer number) {
                        targets.put(label, byNumber.getOrDefault(number, otherwise));
                    }
                }));
        return targets.isEmpty() ? Optional.empty() : Optional.of(new StringSwitch(first - 1, targets));
    }

    private static Map<Integer, Integer> bucketsOf(Code code, int index) {
        return index > 0 && callsString(code, index - 1, "hashCode") ? casesOf(code, index) : Map.of();
    }

    private static Map<Integer, Integer> casesOf(Code code, int index) {
        Map<Integer, Integer> cases = new LinkedHashMap<>();
        code.casesOf(index).forEach(entry -> cases.put(entry.getKey(), entry.getValue()));
        return cases;
    }

    /** The labels that share one hash, each with the jump that tests it. */
    private static Map<String, Integer> confirmations(Code code, int hash, int start) {
        Map<String, Integer> jumps = new LinkedHashMap<>();
        int jump = start + 3;
        while (code.isConditionalJump(jump)
                && callsString(code, jump - 1, "equals")
                && StackValues.constantOf(code.at(jump - 2)) instanceof String label
                && label.hashCode() == hash
                && jumps.putIfAbsent(label, jump) == null) {
            JumpInsnNode test = (JumpInsnNode) code.at(jump);
            jump = (test.getOpcode() == Opcodes.IFEQ ? code.indexOf(test.label) : jump + 1) + 3;
        }
        return jumps;
    }

    private static boolean callsString(Code code, int index, String name) {
        return code.at(index) instanceof MethodInsnNode call
                && call.owner.equals("java/lang/String")
                && call.name.equals(name);
    }
}
