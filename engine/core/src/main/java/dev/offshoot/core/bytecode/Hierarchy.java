package dev.offshoot.core.bytecode;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Which product types extend which, and so which product methods a call may reach. */
final class Hierarchy {
    private final Map<String, ClassNode> classes = new HashMap<>();
    private final Map<String, List<String>> children = new HashMap<>();
    private final Map<MethodRef, MethodNode> methods;
    private final Map<MethodRef, Set<MethodRef>> dispatched = new ConcurrentHashMap<>();

    Hierarchy(List<ClassNode> types, Map<MethodRef, MethodNode> methods) {
        this.methods = methods;
        for (ClassNode type : types) {
            classes.put(type.name, type);
            List<String> parents = new ArrayList<>(type.interfaces);
            parents.add(type.superName);
            parents.forEach(parent ->
                    children.computeIfAbsent(parent, key -> new ArrayList<>()).add(type.name));
        }
    }

    Set<String> subtypesOf(String type) {
        Set<String> found = new TreeSet<>();
        Deque<String> pending = new ArrayDeque<>(List.of(type));
        while (!pending.isEmpty()) {
            for (String child : children.getOrDefault(pending.remove(), List.of())) {
                if (found.add(child)) {
                    pending.add(child);
                }
            }
        }
        return found;
    }

    Set<MethodRef> targetsOf(AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode call) {
            boolean virtual = call.getOpcode() == Opcodes.INVOKEVIRTUAL || call.getOpcode() == Opcodes.INVOKEINTERFACE;
            return targetsOf(new MethodRef(call.owner, call.name, call.desc), virtual);
        }
        if (!(instruction instanceof InvokeDynamicInsnNode dynamic)) {
            return Set.of();
        }
        Set<MethodRef> targets = new LinkedHashSet<>();
        for (Object argument : dynamic.bsmArgs) {
            if (argument instanceof Handle handle && handle.getTag() >= Opcodes.H_INVOKEVIRTUAL) {
                boolean virtual =
                        handle.getTag() == Opcodes.H_INVOKEVIRTUAL || handle.getTag() == Opcodes.H_INVOKEINTERFACE;
                targets.addAll(
                        targetsOf(new MethodRef(handle.getOwner(), handle.getName(), handle.getDesc()), virtual));
            }
        }
        return targets;
    }

    private Set<MethodRef> targetsOf(MethodRef named, boolean virtual) {
        // Every class extends Object: following its methods would join each toString() call to all the others.
        if (virtual && !named.owner().equals("java/lang/Object") && !isPrivate(named)) {
            return dispatched.computeIfAbsent(named, this::dispatch);
        }
        return resolve(named.owner(), named).map(Set::of).orElse(Set.of());
    }

    private boolean isPrivate(MethodRef method) {
        MethodNode node = methods.get(method);
        return node != null && (node.access & Opcodes.ACC_PRIVATE) != 0;
    }

    private Set<MethodRef> dispatch(MethodRef named) {
        Set<MethodRef> targets = new LinkedHashSet<>();
        resolve(named.owner(), named).ifPresent(targets::add);
        for (String subtype : subtypesOf(named.owner())) {
            resolve(subtype, named).ifPresent(targets::add);
        }
        return Collections.unmodifiableSet(targets);
    }

    /** The declaration that a receiver of this type finds: superclasses come before any interface. */
    private Optional<MethodRef> resolve(String receiver, MethodRef named) {
        Deque<String> pending = new ArrayDeque<>(List.of(receiver));
        Set<String> seen = new HashSet<>();
        while (!pending.isEmpty()) {
            ClassNode type = classes.get(pending.remove());
            if (type == null || !seen.add(type.name)) {
                continue;
            }
            MethodRef candidate = new MethodRef(type.name, named.name(), named.descriptor());
            if (methods.containsKey(candidate)) {
                return Optional.of(candidate);
            }
            if (type.superName != null) {
                pending.addFirst(type.superName);
            }
            pending.addAll(type.interfaces);
        }
        return Optional.empty();
    }
}
