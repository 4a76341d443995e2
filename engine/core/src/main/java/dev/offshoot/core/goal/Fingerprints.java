package dev.offshoot.core.goal;

import dev.offshoot.core.bytecode.MethodRef;
import dev.offshoot.core.bytecode.Program;
import dev.offshoot.core.cache.Digest;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Tells a goal by the code that it lies in, and not by its line, so that it can be known again in another commit. */
public final class Fingerprints {
    private final Program program;
    private final Map<MethodRef, String> ofMethods = new HashMap<>();
    private final Map<MethodRef, String> ofCallees = new HashMap<>();

    public Fingerprints(Program program) {
        this.program = program;
    }

    /** The same for as long as its method is, wherever that moves to in its file. */
    public String of(Goal goal) {
        String place = goal.id().substring((goal.path() + ":" + goal.line()).length());
        return Digest.of(Stream.of(
                ofMethods.computeIfAbsent(goal.method(), this::digestOf),
                goal.line() - firstLineOf(goal.method()),
                place));
    }

    /** The same for as long as its class is, and the classes on the way there, and all that those methods call. */
    public String withAllAround(Goal goal) {
        Stream<MethodRef> onTheWay = goal.approach().stream().flatMap(level -> level.entries().stream());
        return Digest.of(Stream.concat(
                Stream.of(goal.id()),
                Stream.concat(Stream.of(goal.method()), onTheWay)
                        .map(method -> ofCallees.computeIfAbsent(method, this::digestOfCallees))));
    }

    private String digestOfCallees(MethodRef start) {
        return Digest.of(program.classesRunBy(start).stream().map(program::digestOf));
    }

    private int firstLineOf(MethodRef method) {
        return program.code(method).lineOf(0);
    }

    private String digestOf(MethodRef method) {
        int firstLine = firstLineOf(method);
        var writer = new ClassWriter(0);
        writer.visit(Opcodes.V17, 0, method.owner(), null, "java/lang/Object", null);
        // The program's own nodes are shared, and writing one would change its labels.
        var type = new ClassNode();
        new ClassReader(program.bytesOf(method.owner())).accept(type, ClassReader.SKIP_FRAMES);
        MethodNode node = type.methods.stream()
                .filter(declared -> method.equals(new MethodRef(type.name, declared.name, declared.desc)))
                .findFirst()
                .orElseThrow();
        node.instructions.accept(
                new MethodVisitor(Opcodes.ASM9, writer.visitMethod(0, node.name, node.desc, null, null)) {
                    @Override
                    public void visitLineNumber(int line, Label start) {
                        super.visitLineNumber((line - firstLine) & 0xFFFF, start);
                    }
                });
        return Digest.of(writer.toByteArray());
    }
}
