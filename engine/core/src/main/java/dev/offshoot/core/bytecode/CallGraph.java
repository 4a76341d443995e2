package dev.offshoot.core.bytecode;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** The calls between product methods, in the order of their classes and instructions. */
final class CallGraph {
    private final Map<MethodRef, List<Site>> callers = new HashMap<>();
    private final Map<MethodRef, Set<MethodRef>> callees = new HashMap<>();

    CallGraph(List<ClassNode> classes, Hierarchy hierarchy) {
        for (ClassNode type : classes) {
            for (MethodNode method : type.methods) {
                add(new MethodRef(type.name, method.name, method.desc), new Code(method), hierarchy);
            }
        }
    }

    private void add(MethodRef caller, Code code, Hierarchy hierarchy) {
        for (int index = 0; index < code.size(); index++) {
            for (MethodRef callee : hierarchy.targetsOf(code.at(index))) {
                callers.computeIfAbsent(callee, key -> new ArrayList<>()).add(new Site(caller, index));
                callees.computeIfAbsent(caller, key -> new LinkedHashSet<>()).add(callee);
            }
        }
    }

    List<Site> callersOf(MethodRef method) {
        return Collections.unmodifiableList(callers.getOrDefault(method, List.of()));
    }

    Set<MethodRef> calleesOf(MethodRef method) {
        return Collections.unmodifiableSet(callees.getOrDefault(method, Set.of()));
    }
}
