package dev.offshoot.core.tool;

import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * What other sources can see of some classes.
 *
 * @param frames each class's name, parents and abstract methods, which code may depend on without naming them
 * @param members by the word that a user of one has in its source
 */
record Outline(Map<String, String> frames, Map<String, Set<String>> members) {
    static Outline of(Collection<byte[]> classFiles) {
        var outline = new Outline(new HashMap<>(), new HashMap<>());
        for (byte[] bytes : classFiles) {
            var type = new ClassNode();
            new ClassReader(bytes).accept(type, ClassReader.SKIP_CODE);
            if (type.outerClass == null && (type.access & Opcodes.ACC_SYNTHETIC) == 0) {
                outline.add(type);
            }
        }
        return outline;
    }

    /** The words of the members that differ, and of new classes. Empty if a frame does. */
    Optional<Set<String>> wordsChangedIn(Outline after) {
        if (!after.frames.entrySet().containsAll(frames.entrySet())) {
            return Optional.empty();
        }
        Set<String> words = new HashSet<>(members.keySet());
        words.addAll(after.members.keySet());
        words.removeIf(word -> Objects.equals(members.get(word), after.members.get(word)));
        return Optional.of(words);
    }

    private void add(ClassNode type) {
        String simpleName = type.name.replaceFirst(".*[/$]", "");
        List<String> abstractMethods = type.methods.stream()
                .filter(method -> (method.access & Opcodes.ACC_ABSTRACT) != 0)
                .map(method -> method.name + method.desc + method.signature)
                .sorted()
                .toList();
        frames.put(
                type.name,
                Arrays.asList(type.access, type.superName, type.interfaces, type.signature, abstractMethods)
                        .toString());
        note(simpleName, 0, type.name);
        for (FieldNode field : type.fields) {
            note(field.name, field.access, type.name, field.desc, field.signature, field.value);
        }
        for (MethodNode method : type.methods) {
            note(
                    method.name.equals("<init>") ? simpleName : method.name,
                    method.access,
                    type.name,
                    method.desc,
                    method.signature,
                    method.exceptions);
        }
    }

    private void note(String word, int access, @Nullable Object... details) {
        if ((access & (Opcodes.ACC_PRIVATE | Opcodes.ACC_SYNTHETIC)) == 0) {
            members.computeIfAbsent(word, key -> new HashSet<>()).add(access + Arrays.toString(details));
        }
    }
}
