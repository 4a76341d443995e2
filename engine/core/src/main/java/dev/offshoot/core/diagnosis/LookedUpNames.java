package dev.offshoot.core.diagnosis;

import dev.offshoot.core.bytecode.Program;
import java.util.List;
import java.util.stream.Stream;
import org.objectweb.asm.tree.MethodInsnNode;

/** Names that a lookup by reflection or on the class path would find. No search comes upon one by itself. */
final class LookedUpNames {
    private static final int RESOURCES = 2;

    private LookedUpNames() {}

    /** None for a call that looks nothing up. */
    static List<String> forCall(MethodInsnNode call, Program program) {
        if (call.owner.matches("java/lang/Class(Loader)?")) {
            return switch (call.name) {
                case "getResource", "getResourceAsStream" ->
                    program.resources().stream()
                            .limit(RESOURCES)
                            .flatMap(name -> Stream.of(name, "/" + name))
                            .toList();
                case "forName", "loadClass" -> List.of("java.lang.Object", "java.lang.String");
                case "getMethod", "getDeclaredMethod" -> List.of("toString");
                default -> List.of();
            };
        }
        // A bean's property. Where any object will do, the bean is a string.
        return call.desc.startsWith("(Ljava/lang/Object;Ljava/lang/String;)") && call.name.contains("Property")
                ? List.of("empty", "bytes")
                : List.of();
    }
}
