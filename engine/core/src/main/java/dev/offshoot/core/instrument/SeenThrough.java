package dev.offshoot.core.instrument;

import dev.offshoot.worker.probe.Decision.Operands;
import java.util.Map;
import java.util.Optional;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodInsnNode;

/** The library calls whose operands say more about a jump than their result does. */
final class SeenThrough {
    private static final String OBJECT = "(Ljava/lang/Object;)Z";

    private static final Map<String, Operands> EXACT = Map.of(
            "java/lang/String.equalsIgnoreCase(Ljava/lang/String;)Z", Operands.EQUALS_IGNORE_CASE,
            "java/lang/String.startsWith(Ljava/lang/String;)Z", Operands.STARTS_WITH,
            "java/lang/String.endsWith(Ljava/lang/String;)Z", Operands.ENDS_WITH,
            "java/lang/String.contains(Ljava/lang/CharSequence;)Z", Operands.CONTAINS,
            "java/lang/String.isEmpty()Z", Operands.EQUALS,
            "java/util/Objects.equals(Ljava/lang/Object;Ljava/lang/Object;)Z", Operands.EQUALS,
            "java/lang/Integer.compare(II)I", Operands.LONG,
            "java/lang/Long.compare(JJ)I", Operands.LONG,
            "java/lang/Double.compare(DD)I", Operands.DOUBLE);

    private SeenThrough() {}

    static Optional<Operands> operandsOf(MethodInsnNode call) {
        String method = call.name + call.desc;
        Operands exact = EXACT.get(call.owner + "." + method);
        if (exact != null || call.getOpcode() == Opcodes.INVOKESTATIC || !call.owner.startsWith("java/")) {
            return Optional.ofNullable(exact);
        }
        if (method.equals("equals" + OBJECT)) {
            return Optional.of(Operands.EQUALS);
        }
        if (method.matches("compareTo\\(L[^;]+;\\)I")) {
            return Optional.of(Operands.ORDER);
        }
        if (method.equals("contains" + OBJECT) || method.equals("containsKey" + OBJECT)) {
            return Optional.of(Operands.MEMBER);
        }
        return method.equals("isEmpty()Z") ? Optional.of(Operands.EMPTY) : Optional.empty();
    }
}
