package dev.offshoot.core.bytecode;

import java.util.List;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.JSRInlinerAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * JaCoCo sees a method with its {@code jsr} subroutines copied to where they are called. This maps that view back to
 * the original instructions; for any method from a modern compiler the two are the same.
 */
public final class Inlined {
    private final MethodRef method;
    private final int[] origins;

    public Inlined(Program program, MethodRef method) {
        this.method = method;
        Code code = program.code(method);
        origins = hasSubroutines(code.method())
                ? traceOrigins(code.method())
                : IntStream.range(0, code.size()).toArray();
    }

    /** The method itself if it has no subroutines, else an inlined copy. */
    public static MethodNode inline(MethodNode method) {
        if (!hasSubroutines(method)) {
            return method;
        }
        MethodNode inlined = new JSRInlinerAdapter(
                null, method.access, method.name, method.desc, method.signature, exceptionsOf(method));
        method.accept(inlined);
        return inlined;
    }

    /** The original of an instruction in the inlined method. */
    public Site site(int index) {
        return new Site(method, origins[index]);
    }

    /** The original of an edge in the inlined method. */
    public Edge edge(int index, int target) {
        return new Edge(site(index), origins[target]);
    }

    private static boolean hasSubroutines(MethodNode method) {
        for (AbstractInsnNode node : method.instructions) {
            if (node.getOpcode() == Opcodes.JSR) {
                return true;
            }
        }
        return false;
    }

    /** The inliner keeps line numbers, so a copy whose lines are instruction indexes reveals what went where. */
    private static int[] traceOrigins(MethodNode method) {
        MethodNode marked = new MethodNode(method.access, method.name, method.desc, null, exceptionsOf(method));
        method.accept(marked);
        List<AbstractInsnNode> instructions = new Code(marked).instructions();
        for (int index = 0; index < instructions.size(); index++) {
            LabelNode label = new LabelNode();
            marked.instructions.insertBefore(instructions.get(index), label);
            marked.instructions.insert(label, new LineNumberNode(index, label));
        }
        Code inlined = new Code(inline(marked));
        return IntStream.range(0, inlined.size()).map(inlined::lineOf).toArray();
    }

    private static String[] exceptionsOf(MethodNode method) {
        return method.exceptions.toArray(String[]::new);
    }
}
