package dev.offshoot.core.symbolic;

import dev.offshoot.core.bytecode.Code;
import dev.offshoot.core.bytecode.MethodRef;
import dev.offshoot.core.bytecode.Program;
import java.util.BitSet;
import java.util.List;
import org.objectweb.asm.tree.MethodNode;

/**
 * How large a class file is. A nested class is one of its own.
 *
 * @param lines the source lines that have an instruction
 * @param complexity the sum of its methods' cyclomatic complexities, exceptions aside
 */
record ClassSize(int lines, int complexity) {
    static ClassSize of(Program program, String internalName) {
        BitSet lines = new BitSet();
        int complexity = 0;
        for (MethodNode method :
                program.classNamed(internalName).map(type -> type.methods).orElse(List.of())) {
            Code code = program.code(new MethodRef(internalName, method.name, method.desc));
            complexity += code.size() == 0 ? 0 : 1;
            for (int index = 0; index < code.size(); index++) {
                complexity += Math.max(0, code.exitsOf(index).size() - 1);
                if (code.lineOf(index) != Code.NO_LINE) {
                    lines.set(code.lineOf(index));
                }
            }
        }
        return new ClassSize(lines.cardinality(), complexity);
    }
}
