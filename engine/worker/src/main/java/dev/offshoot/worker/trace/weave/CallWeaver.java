package dev.offshoot.worker.trace.weave;

import dev.offshoot.worker.trace.hook.Calls;
import dev.offshoot.worker.trace.hook.Registry;
import dev.offshoot.worker.trace.jdk.Models;
import dev.offshoot.worker.trace.state.Call;
import dev.offshoot.worker.trace.state.CallSite;
import dev.offshoot.worker.trace.state.Closure;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Surrounds one call with the hooks that hand over its arguments and take its result. */
final class CallWeaver {
    private static final String TEMPLATE = "dev/offshoot/worker/Template";
    private static final String CALL = Type.getDescriptor(Call.class);

    private final Layout layout;
    private final int index;
    private final Snippet before;
    private final Snippet after;

    CallWeaver(Layout layout, int index, Snippet before, Snippet after) {
        this.layout = layout;
        this.index = index;
        this.before = before;
        this.after = after;
    }

    void weave(MethodInsnNode call) {
        if (call.owner.equals(TEMPLATE) && call.desc.endsWith("V")) {
            return;
        }
        boolean hasReceiver = call.getOpcode() != Opcodes.INVOKESTATIC;
        int slot = firstSlot(call.desc) - (hasReceiver ? 1 : 0);
        CallSite site = new CallSite(call.owner, call.name, call.desc, hasReceiver, Collections.emptyList(), slot);
        send(site, call.desc);
        if (!site.isConstructor()) {
            receive(call.desc, slot);
        } else if (layout.leavesObject(index)) {
            after.op(Opcodes.DUP).hook(Calls.class, "returned", Snippet.OBJECT, slot - 1);
        } else if (layout.initialisesThis(index)) {
            after.local(Opcodes.ALOAD, 0).hook(Calls.class, "initialised", Snippet.OBJECT);
        } else {
            after.hook(Calls.class, "returned", "");
        }
    }

    void weave(InvokeDynamicInsnNode call) {
        int slot = firstSlot(call.desc);
        String factory = call.bsm.getOwner();
        if (factory.equals("java/lang/invoke/LambdaMetafactory")) {
            weaveLambda(call, slot);
            return;
        }
        boolean concatenates = factory.equals(Models.CONCATENATION);
        List<Object> constants = concatenates ? Collections.singletonList(recipeOf(call)) : Arrays.asList(call.bsmArgs);
        send(
                new CallSite(factory, concatenates ? "concatenate" : call.name, call.desc, false, constants, slot),
                call.desc);
        receive(call.desc, slot);
    }

    private void weaveLambda(InvokeDynamicInsnNode call, int slot) {
        Handle target = (Handle) call.bsmArgs[1];
        int count = Type.getArgumentCount(call.desc);
        boolean constructs = target.getTag() == Opcodes.H_NEWINVOKESPECIAL;
        boolean hasReceiver = !constructs && target.getTag() != Opcodes.H_INVOKESTATIC;
        boolean bound = hasReceiver && count == 1;
        CallSite site = constructs || (count > 0 && !bound)
                ? null
                : new CallSite(
                        target.getOwner(), target.getName(), target.getDesc(), hasReceiver, Collections.emptyList(), 0);
        // A constructor's first parameter is the new object, which nothing captures.
        Closure shape = new Closure(
                target.getOwner(), target.getName() + target.getDesc(), count + (constructs ? 1 : 0), call.name, site);
        if (bound) {
            before.op(Opcodes.DUP);
            after.op(Opcodes.DUP_X1);
        } else {
            after.op(Opcodes.ACONST_NULL).op(Opcodes.SWAP).op(Opcodes.DUP_X1);
        }
        after.hook(Calls.class, "captured", Snippet.OBJECT + Snippet.OBJECT, slot, count, Registry.add(shape));
    }

    /** Only the lengths of the constant parts matter, so a constant that is passed separately becomes blanks. */
    private static String recipeOf(InvokeDynamicInsnNode call) {
        StringBuilder recipe = new StringBuilder();
        if (call.bsmArgs.length == 0) {
            for (int argument = Type.getArgumentCount(call.desc); argument > 0; argument--) {
                recipe.append('\1');
            }
            return recipe.toString();
        }
        String given = (String) call.bsmArgs[0];
        int constant = 1;
        for (int position = 0; position < given.length(); position++) {
            char character = given.charAt(position);
            recipe.append(
                    character == '\2' ? call.bsmArgs[constant++].toString().replace('\1', ' ') : character);
        }
        return recipe.toString();
    }

    private int firstSlot(String descriptor) {
        return layout.top(index) - Type.getArgumentCount(descriptor);
    }

    /** The receiver stays on the stack, where the JVM's message for a null one can still name it. */
    private void send(CallSite site, String descriptor) {
        Type[] types = Type.getArgumentTypes(descriptor);
        int[] locals = before.spill(types);
        if (site.hasReceiver) {
            before.op(site.isConstructor() ? Opcodes.ACONST_NULL : Opcodes.DUP);
        }
        before.local(Opcodes.ALOAD, layout.localCount)
                .push(Registry.add(site))
                .invoke(Opcodes.INVOKESTATIC, Calls.class, "begin", "(" + Snippet.FRAME + "I)" + CALL);
        if (site.hasReceiver) {
            before.op(Opcodes.SWAP)
                    .invoke(Opcodes.INVOKEVIRTUAL, Call.class, "pass", "(" + Snippet.OBJECT + ")" + CALL);
        }
        for (int argument = 0; argument < types.length; argument++) {
            before.local(types[argument].getOpcode(Opcodes.ILOAD), locals[argument]);
            before.invoke(Opcodes.INVOKEVIRTUAL, Call.class, "pass", "(" + widen(before, types[argument]) + ")" + CALL);
        }
        before.op(Opcodes.POP).reload(locals, types);
    }

    private void receive(String descriptor, int slot) {
        Type type = Type.getReturnType(descriptor);
        if (type.getSize() == 0) {
            after.hook(Calls.class, "returned", "");
        } else {
            after.op(type.getSize() == 2 ? Opcodes.DUP2 : Opcodes.DUP);
            after.hook(Calls.class, "returned", widen(after, type), slot);
        }
    }

    /** Turns the value on top of the stack into a long or an object, and gives the descriptor of that. */
    private static String widen(Snippet snippet, Type type) {
        switch (type.getSort()) {
            case Type.OBJECT:
            case Type.ARRAY:
                return Snippet.OBJECT;
            case Type.LONG:
                break;
            case Type.FLOAT:
                snippet.invoke(Opcodes.INVOKESTATIC, Float.class, "floatToIntBits", "(F)I")
                        .op(Opcodes.I2L);
                break;
            case Type.DOUBLE:
                snippet.invoke(Opcodes.INVOKESTATIC, Double.class, "doubleToLongBits", "(D)J");
                break;
            default:
                snippet.op(Opcodes.I2L);
        }
        return "J";
    }
}
