package dev.offshoot.worker.probe;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.LimitExceededException;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Makes a class burn {@link Fuel} at each method entry and back edge. It adds no member and changes no frame. */
public final class FuelInstrumenter {
    private FuelInstrumenter() {}

    /** The class with fuel. A method that would outgrow the JVM's size limit is left as it was. */
    public static byte[] instrument(byte[] classBytes) {
        Set<String> tooLarge = new HashSet<>();
        while (true) {
            try {
                return instrumentAllBut(tooLarge, classBytes);
            } catch (MethodTooLargeException e) {
                if (!tooLarge.add(e.getMethodName() + e.getDescriptor())) {
                    return classBytes;
                }
            } catch (ClassTooLargeException | LimitExceededException e) {
                return classBytes;
            }
        }
    }

    private static byte[] instrumentAllBut(Set<String> skipped, byte[] classBytes) {
        ClassReader reader = new ClassReader(classBytes);
        ClassWriter writer = new ClassWriter(reader, 0);
        reader.accept(
                new ClassVisitor(Opcodes.ASM9, writer) {
                    @Override
                    public MethodVisitor visitMethod(
                            int access,
                            String name,
                            String descriptor,
                            @Nullable String signature,
                            String @Nullable [] exceptions) {
                        MethodVisitor next = super.visitMethod(access, name, descriptor, signature, exceptions);
                        return name.equals("<clinit>") || skipped.contains(name + descriptor) ? next : new Burner(next);
                    }
                },
                0);
        return writer.toByteArray();
    }

    private static final class Burner extends MethodVisitor {
        private final Set<Label> behind = new HashSet<>();

        Burner(MethodVisitor next) {
            super(Opcodes.ASM9, next);
        }

        @Override
        public void visitCode() {
            super.visitCode();
            burn();
        }

        @Override
        public void visitLabel(Label label) {
            behind.add(label);
            super.visitLabel(label);
        }

        @Override
        public void visitJumpInsn(int opcode, Label target) {
            burnIfAnyIsBehind(target);
            super.visitJumpInsn(opcode, target);
        }

        @Override
        public void visitTableSwitchInsn(int min, int max, Label otherwise, Label... cases) {
            burnIfAnyIsBehind(otherwise, cases);
            super.visitTableSwitchInsn(min, max, otherwise, cases);
        }

        @Override
        public void visitLookupSwitchInsn(Label otherwise, int[] keys, Label[] cases) {
            burnIfAnyIsBehind(otherwise, cases);
            super.visitLookupSwitchInsn(otherwise, keys, cases);
        }

        private void burnIfAnyIsBehind(Label target, Label... others) {
            boolean backwards = behind.contains(target);
            for (Label other : others) {
                backwards |= behind.contains(other);
            }
            if (backwards) {
                burn();
            }
        }

        private void burn() {
            super.visitMethodInsn(Opcodes.INVOKESTATIC, Type.getInternalName(Fuel.class), "burn", "()V", false);
        }
    }
}
