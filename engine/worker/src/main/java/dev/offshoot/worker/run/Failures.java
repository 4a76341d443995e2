package dev.offshoot.worker.run;

import dev.offshoot.worker.wire.Encoder;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Encodes an exception, with where it came from and whether the product meant it. */
final class Failures {
    private static final int MAX_MESSAGE = 4000;

    private static final Pattern STUB_OUTSIDE_TEMPLATE = Pattern.compile("-> at (?!\\S*\\.offshoot\\$)");
    private static final Pattern CHECKING_HELPER =
            Pattern.compile("java\\.util\\.Objects|jdk\\.internal\\.util\\.Preconditions(\\$.*)?"
                    + "|.*\\.(Validate|Preconditions|Verify|Assert|Asserts|Args|Checks?|Require|Ensure)");

    /** What the JVM throws of its own accord, from the very frame where product code could have said {@code new}. */
    private static final List<Class<?>> IMPLICIT = Arrays.asList(
            NullPointerException.class,
            ArrayIndexOutOfBoundsException.class,
            ArithmeticException.class,
            ClassCastException.class,
            NegativeArraySizeException.class,
            ArrayStoreException.class,
            IllegalMonitorStateException.class);

    private final Set<String> productClasses;
    private final Map<String, Set<String>> constructionsByClass = new ConcurrentHashMap<>();

    Failures(Set<String> productClasses) {
        this.productClasses = productClasses;
    }

    static byte[] none() {
        return new Encoder().flag(false).toBytes();
    }

    /** Whether Mockito's strict stubs complain, and only of stubs that leaving out a statement would take away. */
    static boolean isUnusedStubOfTemplate(Throwable failure) {
        return failure.getClass().getName().endsWith(".UnnecessaryStubbingException")
                && !STUB_OUTSIDE_TEMPLATE
                        .matcher(String.valueOf(failure.getMessage()))
                        .find();
    }

    byte[] describe(Throwable thrown) {
        List<String> types = new ArrayList<>();
        for (Class<?> type = thrown.getClass(); type != Object.class; type = type.getSuperclass()) {
            types.add(type.getName());
        }
        Encoder out = new Encoder().flag(true).texts(types).optionalText(messageOf(thrown));
        boolean onlyHelpersAbove = true;
        StackTraceElement[] stack = thrown.getStackTrace();
        for (int depth = 0; depth < stack.length; depth++) {
            StackTraceElement frame = stack[depth];
            if (productClasses.contains(frame.getClassName().replace('.', '/'))) {
                return out.optionalText(frame.getClassName())
                        .optionalText(frame.getMethodName())
                        .integer(Math.max(-1, frame.getLineNumber()))
                        .flag(depth == 0 ? isMadeAt(frame, thrown) : onlyHelpersAbove)
                        .toBytes();
            }
            onlyHelpersAbove = onlyHelpersAbove
                    && CHECKING_HELPER.matcher(frame.getClassName()).matches();
        }
        // A driver has no throw statement, so one that it made was thrown by the code that it was passed to.
        boolean passedIn =
                stack.length > 0 && stack[0].getMethodName().startsWith("offshoot$") && !mayBeImplicit(thrown);
        return out.optionalText(null)
                .optionalText(null)
                .integer(-1)
                .flag(passedIn)
                .toBytes();
    }

    private static boolean mayBeImplicit(Throwable thrown) {
        return IMPLICIT.contains(thrown.getClass())
                || thrown instanceof LinkageError
                || thrown instanceof VirtualMachineError;
    }

    private static @Nullable String messageOf(Throwable thrown) {
        try {
            String message = thrown.getMessage();
            return message == null || message.length() <= MAX_MESSAGE ? message : message.substring(0, MAX_MESSAGE);
        } catch (RuntimeException | Error brokenGetMessage) {
            return null;
        }
    }

    private boolean isMadeAt(StackTraceElement frame, Throwable thrown) {
        if (!mayBeImplicit(thrown)) {
            return true;
        }
        return constructionsByClass
                .computeIfAbsent(frame.getClassName(), Failures::constructions)
                .contains(key(
                        frame.getMethodName(),
                        frame.getLineNumber(),
                        thrown.getClass().getName()));
    }

    /** Every constructor call in a class, by method, line and type. */
    private static Set<String> constructions(String className) {
        Set<String> found = new HashSet<>();
        ClassNode type = new ClassNode();
        try (InputStream in = ClassLoader.getSystemResourceAsStream(className.replace('.', '/') + ".class")) {
            new ClassReader(in).accept(type, ClassReader.SKIP_FRAMES);
        } catch (IOException unreadable) {
            return found;
        }
        for (MethodNode method : type.methods) {
            int line = -1;
            for (AbstractInsnNode node : method.instructions) {
                if (node instanceof LineNumberNode) {
                    line = ((LineNumberNode) node).line;
                } else if (node.getOpcode() == Opcodes.INVOKESPECIAL) {
                    found.add(key(method.name, line, ((MethodInsnNode) node).owner.replace('/', '.')));
                }
            }
        }
        return found;
    }

    private static String key(String method, int line, String type) {
        return method + ":" + line + ":" + type;
    }
}
