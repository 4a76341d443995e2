package dev.offshoot.core.parent;

import dev.offshoot.core.git.Revisions;
import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.project.Project;
import dev.offshoot.core.verify.Result;
import dev.offshoot.core.verify.Suite;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.NewTest.OnParent;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Runs tests on the commit that the change is measured from. Its classes are compiled when first needed. */
public final class Parent {
    private final Project project;
    private final Revisions revisions;
    private final Path scratch;
    private boolean tried;
    private @Nullable ParentClasses classes;

    public Parent(Project project, Revisions revisions, Path scratch) {
        this.project = project;
        this.revisions = revisions;
        this.scratch = scratch;
    }

    /** By test id. A test that could not be run there is left out. */
    public Map<String, OnParent> judge(Suite suite, Deadline deadline) {
        Map<String, Result> results = run(suite, deadline);
        Map<String, OnParent> judged = new HashMap<>();
        for (NewTest test : suite.tests()) {
            Result result = results.get(test.id());
            if (result != null) {
                judged.put(test.id(), usesNewClass(test, suite) ? OnParent.NEW_CODE : meaningOf(result));
            }
        }
        return judged;
    }

    /** By test id; empty when there is no parent to run on. */
    Map<String, Result> run(Suite suite, Deadline deadline) {
        return deadline.expired()
                ? Map.of()
                : classes()
                        .map(old -> suite.runOnce(List.of(old.folder()), deadline))
                        .orElse(Map.of());
    }

    boolean exists() {
        return !revisions.base().isEmpty();
    }

    private Optional<ParentClasses> classes() {
        if (!tried && exists()) {
            tried = true;
            try {
                classes = ParentClasses.compile(project, revisions, scratch).orElse(null);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return Optional.ofNullable(classes);
    }

    private static OnParent meaningOf(Result result) {
        return switch (result.ending()) {
            case PASSED -> OnParent.SAME;
            case FAILED -> OnParent.DIFFERENT;
            case UNLINKED -> OnParent.NEW_CODE;
            case GUARD_TRIPPED, NO_JVM, OUT_OF_TIME -> OnParent.NOT_RUN;
        };
    }

    /** The head's new classes stay on the class path, or a test class that names one could not be loaded at all. */
    private boolean usesNewClass(NewTest test, Suite suite) {
        var type = new ClassNode();
        try {
            Path file = suite.classes().resolve(test.className().replace('.', '/') + ".class");
            new ClassReader(Files.readAllBytes(file)).accept(type, ClassReader.SKIP_DEBUG);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return type.methods.stream()
                .filter(method ->
                        method.name.equals(test.name()) || method.name.startsWith("lambda$" + test.name() + "$"))
                .flatMap(method -> Stream.of(method.instructions.toArray()))
                .map(Parent::classNamedBy)
                .anyMatch(classes().orElseThrow()::lacks);
    }

    private static String classNamedBy(AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode call) {
            return call.owner;
        }
        if (instruction instanceof FieldInsnNode field) {
            return field.owner;
        }
        return instruction instanceof LdcInsnNode constant && constant.cst instanceof Type named
                ? named.getInternalName()
                : "";
    }
}
