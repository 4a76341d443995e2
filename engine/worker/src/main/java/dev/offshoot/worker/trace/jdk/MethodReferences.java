package dev.offshoot.worker.trace.jdk;

import dev.offshoot.worker.trace.state.Call;
import dev.offshoot.worker.trace.state.CallSite;
import dev.offshoot.worker.trace.state.Closure;
import dev.offshoot.worker.trace.state.Scalars;
import dev.offshoot.worker.trace.term.Term;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Sees through a reference to an untraced method, such as {@code String::length}, so that its model can answer. */
final class MethodReferences {
    private MethodReferences() {}

    /** The call of the method that the receiver refers to, if it is such a reference. */
    static @Nullable Call behind(Call call) {
        Closure closure = call.run.heap.closure(call.receiver());
        CallSite target = closure == null || !closure.interfaceMethod.equals(call.site.name) ? null : closure.target;
        if (closure == null || target == null || !fits(call, closure.captured.length, target)) {
            return null;
        }
        int bound = closure.captured.length;
        @Nullable Term[] terms = Arrays.copyOf(closure.captured, target.kinds.length());
        for (int argument = 1; argument < call.count(); argument++) {
            terms[bound + argument - 1] = call.shadow(argument);
        }
        Call real = new Call(call.run, target, terms);
        if (bound > 0) {
            real.pass(closure.receiver);
        }
        for (int argument = 1; argument < call.count(); argument++) {
            if (call.kind(argument) == 'L') {
                real.pass(call.object(argument));
            } else {
                real.pass(call.number(argument).value);
            }
        }
        Object result = call.returnedObject();
        boolean boxed = target.resultKind != 'L' && result != null && Scalars.isScalar(result);
        real.returned(boxed && result != null ? Scalars.valueOf(result) : call.returnedNumber(), boxed ? null : result);
        // With no argument to read, this is what callbacks returned.
        real.dependOn(call.inputsFrom(call.count()));
        return real;
    }

    /** Whether nothing is converted on the way, but for an argument's unboxing and the result's boxing or promotion to int. */
    private static boolean fits(Call call, int bound, CallSite target) {
        if (bound + call.count() - 1 != target.kinds.length()) {
            return false;
        }
        for (int argument = 1; argument < call.count(); argument++) {
            char given = call.kind(argument);
            if (given != 'L' && given != target.kinds.charAt(bound + argument - 1)) {
                return false;
            }
        }
        char wanted = call.site.resultKind;
        return wanted == target.resultKind
                || wanted == 'L'
                || wanted == 'V'
                || (wanted == 'I' && "BSC".indexOf(target.resultKind) >= 0);
    }
}
