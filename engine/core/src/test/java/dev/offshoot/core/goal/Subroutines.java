package dev.offshoot.core.goal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** A class that no current compiler can make: Java 5, no frames, and a subroutine that is called from two places. */
public final class Subroutines {
    /** The line of the subroutine's {@code if (n == 4) n++}. */
    public static final int LINE = 4;
    /** That jump's index in the original method. */
    public static final int JUMP = 12;

    private Subroutines() {}

    public static Subject subject(Path root) throws IOException {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        writer.visit(Opcodes.V1_5, Opcodes.ACC_PUBLIC, "Old", null, "java/lang/Object", null);
        writer.visitSource("Old.java", null);
        MethodVisitor method = writer.visitMethod(Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC, "run", "(I)I", null, null);
        Label otherwise = new Label();
        Label subroutine = new Label();
        Label back = new Label();
        line(method, new Label(), 1);
        method.visitVarInsn(Opcodes.ILOAD, 0);
        method.visitInsn(Opcodes.ICONST_2);
        method.visitJumpInsn(Opcodes.IF_ICMPGT, otherwise);
        int number = 2;
        for (Label start : List.of(new Label(), otherwise)) {
            line(method, start, number++);
            method.visitJumpInsn(Opcodes.JSR, subroutine);
            method.visitVarInsn(Opcodes.ILOAD, 0);
            method.visitInsn(Opcodes.IRETURN);
        }
        line(method, subroutine, LINE);
        method.visitVarInsn(Opcodes.ASTORE, 1);
        method.visitVarInsn(Opcodes.ILOAD, 0);
        method.visitInsn(Opcodes.ICONST_4);
        method.visitJumpInsn(Opcodes.IF_ICMPNE, back);
        method.visitIincInsn(0, 1);
        method.visitLabel(back);
        method.visitVarInsn(Opcodes.RET, 1);
        method.visitMaxs(0, 0);
        Files.write(Files.createDirectories(root.resolve("classes")).resolve("Old.class"), writer.toByteArray());
        return Subject.of(root, List.of());
    }

    private static void line(MethodVisitor method, Label start, int number) {
        method.visitLabel(start);
        method.visitLineNumber(number, start);
    }
}
