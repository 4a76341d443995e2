package dev.offshoot.core.diagnosis;

import dev.offshoot.core.bytecode.MethodRef;
import dev.offshoot.core.bytecode.Program;
import dev.offshoot.core.bytecode.Site;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * What can decide a value: a walk backward through operands, callees, fields and callers. Each step away weighs less.
 * It over-approximates, and only steers the search.
 */
public final class Influence {
    private static final double FAINTEST = 0.12;
    private static final double INTO_CALLEE = 0.8;
    private static final double INTO_WRITER = 0.85;
    private static final double INTO_CALLER = 0.75;
    private static final double WORTH_A_REVISIT = 1.4;
    private static final double LOOKED_UP = 4;
    private static final int MOST_NEIGHBOURS = 10;

    private final Flows flows;
    private final Program program;
    private final Weighted<Visit> visited = new Weighted<>();
    private final Weighted<MethodRef> writers = new Weighted<>();
    private final Weighted<Object> constants = new Weighted<>();
    private final Weighted<String> testedClasses = new Weighted<>();
    private final Weighted<MethodRef> queries = new Weighted<>();

    private record Visit(Object what, boolean intoCallers) {}

    Influence(Flows flows) {
        this.flows = flows;
        this.program = flows.program();
    }

    public static Influence onResultOf(MethodRef method, Flows flows) {
        var influence = new Influence(flows);
        influence.followResult(method, 1);
        return influence;
    }

    /** The methods that write a field on the way. */
    public Weighted<MethodRef> writers() {
        return writers;
    }

    /** The numbers and strings on the way. */
    public Weighted<Object> constants() {
        return constants;
    }

    /** The classes that are tested for, cast to, or named by a literal on the way, by internal name. */
    public Weighted<String> testedClasses() {
        return testedClasses;
    }

    /** The instance methods whose results are on the way: what a stub could answer. */
    public Weighted<MethodRef> queries() {
        return queries;
    }

    void followOperands(Site site, double weight) {
        AbstractInsnNode instruction = program.instructions(site.method()).get(site.instruction());
        follow(site.method(), List.of(instruction), weight, true);
    }

    private void follow(MethodRef method, List<AbstractInsnNode> sources, double weight, boolean intoCallers) {
        Deque<AbstractInsnNode> waiting = new ArrayDeque<>(sources);
        while (weight >= FAINTEST && !waiting.isEmpty()) {
            AbstractInsnNode instruction = waiting.remove();
            if (!isNews(new Visit(instruction, intoCallers), weight)) {
                continue;
            }
            note(instruction, weight);
            if (instruction instanceof FieldInsnNode access) {
                followField(flows.keyOf(access), weight);
                continue;
            }
            if (instruction instanceof MethodInsnNode) {
                program.targetsOf(instruction).stream()
                        .limit(MOST_NEIGHBOURS)
                        .forEach(callee -> followResult(callee, weight * INTO_CALLEE));
            } else if (intoCallers && instruction instanceof VarInsnNode load && load.getOpcode() <= Opcodes.ALOAD) {
                followParameter(method, flows.of(method).parameterIn(load.var), weight * INTO_CALLER);
            }
            waiting.addAll(flows.of(method).inputsOf(instruction));
        }
    }

    /** The callee's parameters are not followed: the call at hand gives its own arguments. */
    private void followResult(MethodRef callee, double weight) {
        if (weight >= FAINTEST && program.method(callee).isPresent() && isNews(new Visit(callee, false), weight)) {
            List<AbstractInsnNode> deciding = program.instructions(callee).stream()
                    .filter(instruction ->
                            (instruction.getOpcode() >= Opcodes.IFEQ && instruction.getOpcode() <= Opcodes.ARETURN)
                                    || instruction instanceof JumpInsnNode)
                    .toList();
            follow(callee, deciding, weight, false);
        }
    }

    private void followField(String field, double weight) {
        if (isNews(new Visit(field, true), weight)) {
            for (Flows.Write write : flows.writesOf(field)) {
                writers.raise(write.method(), weight);
                follow(write.method(), write.values(), weight * INTO_WRITER, true);
            }
        }
    }

    private void followParameter(MethodRef method, int parameter, double weight) {
        if (parameter < 0) {
            return;
        }
        for (Site site :
                program.callersOf(method).stream().limit(MOST_NEIGHBOURS).toList()) {
            if (program.instructions(site.method()).get(site.instruction()) instanceof MethodInsnNode call) {
                int fromTop = Type.getArgumentCount(call.desc) - 1 - parameter;
                follow(site.method(), flows.of(site.method()).operand(call, Math.max(0, fromTop)), weight, true);
            }
        }
    }

    /** A second visit must weigh clearly more, or a dense graph is walked over and over. */
    private boolean isNews(Visit visit, double weight) {
        return weight > visited.weightOf(visit) * WORTH_A_REVISIT && visited.raise(visit, weight);
    }

    void note(AbstractInsnNode instruction, double weight) {
        if (instruction instanceof LdcInsnNode load && load.cst instanceof Type type) {
            testedClasses.raise(type.getInternalName(), weight);
        } else if (instruction instanceof LdcInsnNode load
                && (load.cst instanceof Number || load.cst instanceof String)) {
            if (constants.weightOf(load.cst) == 0 && load.cst instanceof String text) {
                RegexSamples.of(text).forEach(sample -> constants.raise(sample, weight));
            }
            constants.raise(load.cst, weight);
        } else if (instruction instanceof IntInsnNode push && push.getOpcode() != Opcodes.NEWARRAY) {
            constants.raise(push.operand, weight);
        } else if (instruction.getOpcode() >= Opcodes.ICONST_2 && instruction.getOpcode() <= Opcodes.ICONST_5) {
            // Those below are mostly booleans, and are tried anyway.
            constants.raise(instruction.getOpcode() - Opcodes.ICONST_0, weight);
        } else if (instruction instanceof TableSwitchInsnNode cases) {
            IntStream.rangeClosed(cases.min, cases.max)
                    .limit(MOST_NEIGHBOURS)
                    .forEach(key -> constants.raise(key, weight));
        } else if (instruction instanceof LookupSwitchInsnNode cases) {
            cases.keys.stream().filter(key -> (char) (int) key == key).forEach(key -> constants.raise(key, weight));
        } else if (instruction instanceof TypeInsnNode test
                && (test.getOpcode() == Opcodes.INSTANCEOF || test.getOpcode() == Opcodes.CHECKCAST)) {
            testedClasses.raise(test.desc, test.getOpcode() == Opcodes.INSTANCEOF ? weight : weight / 3);
        } else if (instruction instanceof MethodInsnNode call) {
            LookedUpNames.forCall(call, program).forEach(name -> constants.raise(name, weight * LOOKED_UP));
            if (call.getOpcode() != Opcodes.INVOKESTATIC) {
                queries.raise(new MethodRef(call.owner, call.name, call.desc), weight);
            }
        }
    }
}
