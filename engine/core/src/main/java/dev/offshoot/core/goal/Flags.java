package dev.offshoot.core.goal;

import dev.offshoot.core.bytecode.Code;
import dev.offshoot.core.bytecode.Edge;
import dev.offshoot.core.bytecode.MethodRef;
import dev.offshoot.core.bytecode.Program;
import dev.offshoot.core.bytecode.Site;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodInsnNode;

/** Sees through a jump on what a product method answers: the way to the other answer lies in that method. */
public final class Flags {
    private static final int LONGEST_METHOD = 400;

    private final Program program;
    private final Approaches approaches;

    public Flags(Program program) {
        this.program = program;
        this.approaches = new Approaches(program);
    }

    /** The approach, in the callee, to the returns that would take an edge. Empty if no boolean call decides it. */
    public List<Goal.Level> behind(Edge edge) {
        Code code = program.code(edge.site().method());
        int jump = edge.site().instruction();
        int opcode = code.opcodeAt(jump);
        if ((opcode != Opcodes.IFEQ && opcode != Opcodes.IFNE)
                || !(code.at(jump - 1) instanceof MethodInsnNode call)
                || !call.desc.endsWith(")Z")) {
            return List.of();
        }
        boolean wanted = (opcode == Opcodes.IFEQ) == (edge.target() == jump + 1);
        List<Site> returns = program.targetsOf(call).stream()
                .filter(callee -> program.method(callee).isPresent()
                        && program.instructions(callee).size() <= LONGEST_METHOD)
                .limit(1)
                .flatMap(callee -> answers(callee, wanted))
                .toList();
        return returns.isEmpty()
                ? List.of()
                : approaches.to(returns, List.of()).stream()
                        .takeWhile(level -> level.entries().isEmpty())
                        .toList();
    }

    /** The instructions whose value is returned, less the constants that give the other answer. */
    private Stream<Site> answers(MethodRef callee, boolean wanted) {
        Code code = program.code(callee);
        int unwanted = wanted ? Opcodes.ICONST_0 : Opcodes.ICONST_1;
        return IntStream.range(0, code.size() - 1)
                .filter(index -> code.opcodeAt(index) != unwanted
                        && code.exitsOf(index).equals(List.of(index + 1))
                        && returnsAt(code, index + 1))
                .mapToObj(index -> new Site(callee, index));
    }

    private static boolean returnsAt(Code code, int index) {
        int at = code.opcodeAt(index) == Opcodes.GOTO ? code.exitsOf(index).get(0) : index;
        return code.opcodeAt(at) == Opcodes.IRETURN;
    }
}
