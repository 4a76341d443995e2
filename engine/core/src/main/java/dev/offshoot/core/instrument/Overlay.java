package dev.offshoot.core.instrument;

import dev.offshoot.core.bytecode.MethodRef;
import dev.offshoot.core.bytecode.Program;
import dev.offshoot.core.goal.Goals;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.LimitExceededException;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.tree.ClassNode;

/**
 * A folder of instrumented product classes, which a worker loads in place of the originals. Every method burns fuel
 * and marks its entry; probes and distance hooks go only where the goals need them. No class gains a member.
 */
public final class Overlay {
    /** The name of the goal table in the overlay's folder. */
    public static final String GOAL_TABLE = "goals.bin";

    private final Program program;
    private final Numbering numbering;
    private final List<MethodRef> methods;
    private final Set<MethodRef> unmeasured = new LinkedHashSet<>();

    private Overlay(Program program, Goals goals) {
        this.program = program;
        numbering = new Numbering(program, goals);
        methods = numbering.methods();
    }

    /** Writes {@code <internal name>.class} for every product class, and the goal table. */
    public static Overlay write(Program program, Goals goals, Path directory) {
        Overlay overlay = new Overlay(program, goals);
        try {
            Files.createDirectories(directory);
            for (ClassNode type : program.classes()) {
                Path file = directory.resolve(type.name + ".class");
                Files.createDirectories(file.getParent());
                Files.write(file, overlay.instrument(type));
            }
            overlay.numbering.table().write(directory.resolve(GOAL_TABLE));
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot write instrumented classes to " + directory, e);
        }
        return overlay;
    }

    /** All product methods, by the ids that a worker reports. The ids depend on the program alone, not on the goals. */
    public List<MethodRef> methods() {
        return methods;
    }

    /** The methods that were too large to hold their hooks. A worker never sees a goal in one as covered. */
    public Set<MethodRef> unmeasured() {
        return Set.copyOf(unmeasured);
    }

    private byte[] instrument(ClassNode type) {
        Map<MethodRef, MethodInstrumenter> instrumenters = new HashMap<>();
        Map<MethodRef, Detail> details = new HashMap<>();
        List<MethodRef> declared = type.methods.stream()
                .map(method -> new MethodRef(type.name, method.name, method.desc))
                .toList();
        while (true) {
            List<MethodRef> tooLarge;
            try {
                return rewrite(type.name, instrumenters, details);
            } catch (MethodTooLargeException e) {
                tooLarge = List.of(new MethodRef(type.name, e.getMethodName(), e.getDescriptor()));
            } catch (ClassTooLargeException | LimitExceededException e) {
                tooLarge = declared;
            }
            if (tooLarge.stream().allMatch(method -> details.get(method) == Detail.UNTOUCHED)) {
                // Merely writing it again made it grow.
                declared.stream().filter(numbering::isHooked).forEach(unmeasured::add);
                return program.bytesOf(type.name);
            }
            tooLarge.forEach(method -> stepDown(method, details));
        }
    }

    private void stepDown(MethodRef method, Map<MethodRef, Detail> details) {
        Detail less = details.getOrDefault(method, Detail.DISTANCES).less();
        details.put(method, less);
        if (!less.includes(Detail.COVERAGE) && numbering.isHooked(method)) {
            unmeasured.add(method);
        }
    }

    private byte[] rewrite(
            String name, Map<MethodRef, MethodInstrumenter> instrumenters, Map<MethodRef, Detail> details) {
        ClassReader reader = new ClassReader(program.bytesOf(name));
        ClassNode type = new ClassNode();
        boolean mutated = program.classNamed(name).stream()
                .flatMap(known -> known.methods.stream())
                .anyMatch(method -> !numbering
                        .mutantsIn(new MethodRef(name, method.name, method.desc))
                        .isEmpty());
        reader.accept(type, mutated ? ClassReader.EXPAND_FRAMES : 0);
        type.methods.replaceAll(method -> {
            MethodRef ref = new MethodRef(name, method.name, method.desc);
            return instrumenters
                    .computeIfAbsent(ref, key -> new MethodInstrumenter(program, numbering, key))
                    .instrument(type, method, details.getOrDefault(ref, Detail.DISTANCES));
        });
        // Sharing the reader's constant pool keeps attributes that ASM does not know valid.
        ClassWriter writer = new ClassWriter(reader, 0);
        type.accept(writer);
        return writer.toByteArray();
    }
}
