package dev.offshoot.worker.verify;

import dev.offshoot.worker.verify.hook.Chance;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.nio.charset.StandardCharsets;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Routes the clock, random numbers, the hashes of enums and the order of {@code Set.of} through {@link Chance}. */
final class ChanceInstaller implements ClassFileTransformer {
    private static final String HOOKS = Type.getInternalName(Chance.class);
    private static final String IMMUTABLE = "java/util/ImmutableCollections";

    /** The JDK's timers and locks keep the true time. */
    private static final String[] JDK_PREFIXES = {
        IMMUTABLE + "$Set",
        IMMUTABLE + "$MapN",
        "java/lang/Enum",
        "java/time/Clock",
        "java/util/Date",
        "java/util/GregorianCalendar",
        "java/util/JapaneseImperialCalendar",
        "sun/util/locale/provider/CalendarProviderImpl",
        "java/text/SimpleDateFormat",
        "java/util/Random",
        "java/util/UUID",
        "java/util/concurrent/ThreadLocalRandom"
    };

    private ChanceInstaller() {}

    static void install(Instrumentation jvm, boolean enumsBackwards) throws UnmodifiableClassException {
        Class<?>[] loaded = jvm.getAllLoadedClasses();
        Chance.orderEnums(enumsBackwards, loaded);
        List<Class<?>> stale = new ArrayList<>();
        for (Class<?> type : loaded) {
            if (isWanted(type.getName().replace('.', '/')) && jvm.isModifiableClass(type)) {
                stale.add(type);
            }
        }
        jvm.addTransformer(new ChanceInstaller(), true);
        jvm.retransformClasses(stale.toArray(new Class<?>[0]));
    }

    private static boolean isWanted(String jdkClass) {
        for (String prefix : JDK_PREFIXES) {
            if (jdkClass.startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public byte @Nullable [] transform(
            @Nullable ClassLoader loader,
            @Nullable String name,
            @Nullable Class<?> redefined,
            @Nullable ProtectionDomain domain,
            byte[] bytes) {
        if (name == null
                || !(loader == null
                        ? isWanted(name)
                        : !name.startsWith("org/jacoco/")
                                && new String(bytes, StandardCharsets.ISO_8859_1).contains("currentTimeMillis"))) {
            return null;
        }
        ClassReader reader = new ClassReader(bytes);
        ClassWriter writer = new ClassWriter(reader, 0);
        reader.accept(
                new ClassVisitor(Opcodes.ASM9, writer) {
                    @Override
                    public MethodVisitor visitMethod(
                            int access, String method, String descriptor, String signature, String[] exceptions) {
                        return new Rewriter(
                                super.visitMethod(access, method, descriptor, signature, exceptions),
                                name + "." + method);
                    }
                },
                0);
        return writer.toByteArray();
    }

    private static final class Rewriter extends MethodVisitor {
        private final String method;

        /** It reads the time from the VM, and the milliseconds only for an offset. */
        private final boolean makesInstant;

        Rewriter(MethodVisitor next, String method) {
            super(Opcodes.ASM9, next);
            this.method = method;
            makesInstant = method.equals("java/time/Clock.currentInstant");
        }

        @Override
        public void visitCode() {
            super.visitCode();
            if (method.equals("java/util/Random.next")
                    || method.equals("java/util/UUID.randomUUID")
                    || method.equals("java/util/concurrent/ThreadLocalRandom.current")) {
                hook("consult", "()V");
            }
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
            super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
            if (owner.equals("java/lang/System")
                    && name.equals("currentTimeMillis")
                    && !makesInstant
                    && !method.equals("java/time/Clock.<clinit>")) {
                hook("millis", "(J)J");
            }
        }

        @Override
        public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
            boolean immutable = opcode == Opcodes.GETSTATIC && owner.equals(IMMUTABLE);
            if (immutable && name.equals("SALT32L")) {
                hook("salt", "()J");
            } else if (immutable && name.equals("REVERSE")) {
                hook("reverse", "()Z");
            } else {
                super.visitFieldInsn(opcode, owner, name, descriptor);
            }
        }

        @Override
        public void visitInsn(int opcode) {
            if (opcode == Opcodes.ARETURN && makesInstant) {
                hook("instant", "(Ljava/time/Instant;)Ljava/time/Instant;");
            } else if (opcode == Opcodes.IRETURN && method.equals("java/lang/Enum.hashCode")) {
                super.visitVarInsn(Opcodes.ALOAD, 0);
                hook("hash", "(ILjava/lang/Enum;)I");
            }
            super.visitInsn(opcode);
        }

        @Override
        public void visitMaxs(int maxStack, int maxLocals) {
            super.visitMaxs(maxStack + 1, maxLocals);
        }

        private void hook(String name, String descriptor) {
            super.visitMethodInsn(Opcodes.INVOKESTATIC, HOOKS, name, descriptor, false);
        }
    }
}
