package dev.offshoot.worker.trace.state;

import java.util.List;
import org.objectweb.asm.Type;

/** A call instruction. Its arguments are numbered from 0, the receiver first if there is one. */
public final class CallSite {
    public final String owner;
    public final String name;

    /** The name and the descriptor together. */
    public final String signature;

    public final boolean hasReceiver;

    /** Each argument's type as the first letter of its descriptor, with L for arrays too. */
    public final String kinds;

    public final char resultKind;

    /**
     * The constants of a dynamic call, as ASM reads them. A string concatenation has one: its constant parts, with the
     * character 1 in place of each argument.
     */
    public final List<Object> constants;

    /** The slot of the first argument in the caller's frame, and so of the result. */
    public final int slot;

    public CallSite(
            String owner, String name, String descriptor, boolean hasReceiver, List<Object> constants, int slot) {
        this.owner = owner;
        this.name = name;
        this.signature = (name + descriptor).intern();
        this.hasReceiver = hasReceiver;
        this.constants = constants;
        this.slot = slot;
        StringBuilder letters = new StringBuilder(hasReceiver ? "L" : "");
        for (Type argument : Type.getArgumentTypes(descriptor)) {
            letters.append(kindOf(argument));
        }
        this.kinds = letters.toString();
        this.resultKind = kindOf(Type.getReturnType(descriptor));
    }

    private static char kindOf(Type type) {
        return type.getSort() == Type.ARRAY ? 'L' : type.getDescriptor().charAt(0);
    }

    public boolean isConstructor() {
        return name.equals("<init>");
    }

    @Override
    public String toString() {
        return owner + '.' + signature;
    }
}
