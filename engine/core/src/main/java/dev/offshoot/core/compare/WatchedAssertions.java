package dev.offshoot.core.compare;

import dev.offshoot.core.bytecode.MethodRef;
import dev.offshoot.core.bytecode.Program;
import dev.offshoot.worker.verify.hook.Asserted;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Copies compiled tests so that each assertion tells its values to {@link Asserted}. One that fails no longer ends its
 * test, so the values after it are seen too.
 */
final class WatchedAssertions {
    private static final Type WRAPPERS = Type.getObjectType("dev/offshoot/WatchedAssertions");
    private static final Type OBJECT = Type.getType(Object.class);
    private static final Type STRING = Type.getType(String.class);
    private static final Pattern LIBRARY =
            Pattern.compile("(junit|org/(junit|testng|hamcrest|assertj)|com/google/common/truth)/.*");
    private static final Pattern FLUENT =
            Pattern.compile("org/assertj/core/api/\\w*Assert|com/google/common/truth/\\w*Subject");

    private final Program tests;
    private final Map<String, String> wrapperNames = new HashMap<>();
    private final ClassWriter wrappers = new ClassWriter(ClassWriter.COMPUTE_MAXS);

    private WatchedAssertions(Program tests) {
        this.tests = tests;
        // Classes of this version need no stack map frames.
        wrappers.visit(
                Opcodes.V1_5, Opcodes.ACC_PUBLIC, WRAPPERS.getInternalName(), null, OBJECT.getInternalName(), null);
    }

    static void copy(Path testClasses, Path folder) throws IOException {
        var watched = new WatchedAssertions(Program.of(List.of(testClasses)));
        for (ClassNode shared : watched.tests.classes()) {
            var type = new ClassNode();
            new ClassReader(watched.tests.bytesOf(shared.name)).accept(type, 0);
            type.methods.forEach(method -> watched.rewrite(type, method));
            var writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            type.accept(writer);
            try {
                write(folder, type.name, writer.toByteArray());
            } catch (MethodTooLargeException | ClassTooLargeException expected) {
                // Its tests are still compared by how they end.
            }
        }
        write(folder, WRAPPERS.getInternalName(), watched.wrappers.toByteArray());
    }

    private static void write(Path folder, String name, byte[] bytes) throws IOException {
        Path file = folder.resolve(name + ".class");
        Files.createDirectories(file.resolveSibling(".").normalize());
        Files.write(file, bytes);
    }

    private void rewrite(ClassNode type, MethodNode method) {
        int line = 0;
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction instanceof LineNumberNode number) {
                line = number.line;
            } else if (instruction instanceof MethodInsnNode call && isAssertion(call)) {
                List<Type> parameters = new ArrayList<>(List.of(Type.getArgumentTypes(call.desc)));
                if (call.getOpcode() != Opcodes.INVOKESTATIC) {
                    parameters.add(0, Type.getObjectType(call.owner));
                }
                parameters.add(STRING);
                String descriptor =
                        Type.getMethodDescriptor(Type.getReturnType(call.desc), parameters.toArray(Type[]::new));
                method.instructions.insertBefore(call, new LdcInsnNode(type.sourceFile + ":" + line));
                method.instructions.set(
                        call,
                        new MethodInsnNode(
                                Opcodes.INVOKESTATIC,
                                WRAPPERS.getInternalName(),
                                wrapperOf(call, descriptor),
                                descriptor));
            }
        }
    }

    private boolean isAssertion(MethodInsnNode call) {
        Type result = Type.getReturnType(call.desc);
        return call.getOpcode() == Opcodes.INVOKESTATIC
                ? !call.itf
                        && call.name.matches("assert.*|then")
                        && LIBRARY.matcher(declarerOf(call)).matches()
                : call.getOpcode() == Opcodes.INVOKEVIRTUAL
                        && FLUENT.matcher(call.owner).matches()
                        && call.name.matches("(is|has|contains|doesNot|startsWith|endsWith|matches).*")
                        && !call.name.equals("hashCode")
                        && (result.equals(Type.VOID_TYPE)
                                || result.getClassName().endsWith("Assert"));
    }

    /** In JUnit 3 a test class inherits its assertions. */
    private String declarerOf(MethodInsnNode call) {
        String owner = call.owner;
        while (tests.classNamed(owner).isPresent()
                && tests.method(new MethodRef(owner, call.name, call.desc)).isEmpty()) {
            owner = tests.classNamed(owner).orElseThrow().superName;
        }
        return owner;
    }

    private String wrapperOf(MethodInsnNode call, String descriptor) {
        String name = "call" + wrapperNames.size();
        return wrapperNames.computeIfAbsent(declarerOf(call) + "." + call.name + call.desc, key -> {
            define(name, descriptor, call);
            return name;
        });
    }

    private void define(String name, String descriptor, MethodInsnNode call) {
        var code = new GeneratorAdapter(
                Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC, new Method(name, descriptor), null, null, wrappers);
        int count = Type.getArgumentCount(descriptor) - 1;
        boolean isStatic = call.getOpcode() == Opcodes.INVOKESTATIC;
        int first = isStatic ? 0 : 1;
        code.loadArg(count);
        code.push(count - first);
        code.newArray(OBJECT);
        for (int index = first; index < count; index++) {
            code.dup();
            code.push(index - first);
            code.loadArg(index);
            code.valueOf(code.getArgumentTypes()[index]);
            code.arrayStore(OBJECT);
        }
        code.invokeStatic(Type.getType(Asserted.class), Method.getMethod("void saw(String, Object[])"));

        Label start = new Label();
        Label failed = new Label();
        boolean isVoid = code.getReturnType().equals(Type.VOID_TYPE);
        if (isVoid || !isStatic) {
            code.visitTryCatchBlock(start, failed, failed, Type.getInternalName(AssertionError.class));
        }
        code.mark(start);
        code.loadArgs(0, count);
        code.visitMethodInsn(call.getOpcode(), declarerOf(call), call.name, call.desc, false);
        code.returnValue();
        if (isVoid || !isStatic) {
            code.mark(failed);
            code.pop();
            code.invokeStatic(Type.getType(Asserted.class), Method.getMethod("void failed()"));
            if (!isVoid) {
                code.loadArg(0);
                code.checkCast(code.getReturnType());
            }
            code.returnValue();
        }
        code.endMethod();
    }
}
