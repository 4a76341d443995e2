package dev.offshoot.worker.probe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

class FuelTest {
    /** Never ends for an odd number. */
    public static final class Countdown implements IntConsumer {
        @Override
        public void accept(int start) {
            int n = start;
            while (n != 0) {
                n -= 2;
            }
        }
    }

    private static final class Definer extends ClassLoader {
        Class<?> withFuel(byte[] original) {
            byte[] bytes = FuelInstrumenter.instrument(original);
            return defineClass(null, bytes, 0, bytes.length);
        }
    }

    private static IntConsumer countdown() throws IOException, ReflectiveOperationException {
        try (InputStream in = FuelTest.class.getResourceAsStream("FuelTest$Countdown.class")) {
            return new Definer()
                    .withFuel(in.readAllBytes())
                    .asSubclass(IntConsumer.class)
                    .getConstructor()
                    .newInstance();
        }
    }

    @AfterEach
    void refuel() {
        Fuel.unlimited();
    }

    @Test
    void anEntryAndEachTurnOfALoopBurnOneUnit() throws IOException, ReflectiveOperationException {
        IntConsumer countdown = countdown();
        Fuel.fill(6);
        countdown.accept(10);
        assertThat(Fuel.used()).isEqualTo(6);
        assertThat(Fuel.exhausted()).isFalse();
    }

    @Test
    void runningOutLastsUntilTheNextFill() throws IOException, ReflectiveOperationException {
        IntConsumer countdown = countdown();
        Fuel.fill(100);
        assertThatThrownBy(() -> countdown.accept(1)).isInstanceOf(OutOfFuel.class);
        assertThatThrownBy(() -> countdown.accept(0)).isInstanceOf(OutOfFuel.class);
        assertThat(Fuel.used()).isEqualTo(100);
        Fuel.fill(100);
        countdown.accept(0);
        assertThat(Fuel.exhausted()).isFalse();
    }

    @Test
    void aMethodAtTheSizeLimitGoesWithoutButItsNeighbourDoesNot() throws ReflectiveOperationException {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        writer.visit(Opcodes.V1_8, Opcodes.ACC_PUBLIC, "Large", null, "java/lang/Object", null);
        for (String name : new String[] {"full", "small"}) {
            MethodVisitor method = writer.visitMethod(Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC, name, "()V", null, null);
            for (int size = name.equals("full") ? 65_534 : 0; size > 0; size--) {
                method.visitInsn(Opcodes.NOP);
            }
            method.visitInsn(Opcodes.RETURN);
            method.visitMaxs(0, 0);
        }
        Class<?> large = new Definer().withFuel(writer.toByteArray());
        Fuel.unlimited();
        large.getMethod("full").invoke(null);
        large.getMethod("small").invoke(null);
        assertThat(Fuel.used()).isEqualTo(1);
    }
}
