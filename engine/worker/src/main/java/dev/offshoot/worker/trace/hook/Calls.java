package dev.offshoot.worker.trace.hook;

import dev.offshoot.worker.trace.jdk.Models;
import dev.offshoot.worker.trace.state.Call;
import dev.offshoot.worker.trace.state.CallSite;
import dev.offshoot.worker.trace.state.Closure;
import dev.offshoot.worker.trace.state.Recording;
import dev.offshoot.worker.trace.term.Term;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The hooks of calls and returns. A caller leaves its call in the thread's mailbox, and the method with that signature
 * and receiver takes it. A call that nobody took went to untraced code.
 */
public final class Calls {
    private static final ThreadLocal<Frame.Mailbox> MAILBOX = ThreadLocal.withInitial(Frame.Mailbox::new);

    private static volatile Recording current = new Recording(false);

    private Calls() {}

    /** Makes the methods entered from now on write to a recording, and gives the one before. */
    public static synchronized Recording switchTo(Recording next) {
        Recording previous = current;
        current = next;
        MAILBOX.remove();
        return previous;
    }

    public static Call begin(Frame frame, int number) {
        CallSite site = (CallSite) Registry.get(number);
        Call call =
                new Call(frame.run, site, Arrays.copyOfRange(frame.slots, site.slot, site.slot + site.kinds.length()));
        frame.outgoing = call;
        frame.mailbox.pending = call;
        return call;
    }

    /** The receiver is null in a static method and in a constructor. */
    public static Frame enter(@Nullable Object receiver, int number) {
        TracedMethod method = (TracedMethod) Registry.get(number);
        Frame frame = new Frame(method.slotCount, current, MAILBOX.get());
        Call call = frame.mailbox.pending;
        frame.mailbox.pending = null;
        if (call == null || call.run != frame.run) {
            guessCaptured(frame, method);
            return frame;
        }
        Closure closure = frame.run.heap.closure(call.receiver());
        if (call.site.signature.equals(method.signature)
                && call.receiver() == receiver
                && call.count() == method.parameterSlots.length) {
            take(frame, method, call, 0, 0);
        } else if (closure != null
                && closure.signature.equals(method.signature)
                && closure.captured.length + call.count() - 1 == method.parameterSlots.length) {
            capture(frame, method, closure);
            take(frame, method, call, 1, closure.captured.length);
        } else {
            interrupt(frame, method, call);
        }
        return frame;
    }

    private static void take(Frame frame, TracedMethod method, Call call, int firstArgument, int firstParameter) {
        for (int argument = firstArgument; argument < call.count(); argument++) {
            frame.slots[method.parameterSlots[firstParameter + argument - firstArgument]] = call.shadow(argument);
        }
        frame.incoming = call;
    }

    private static void capture(Frame frame, TracedMethod method, Closure closure) {
        for (int index = 0; index < Math.min(closure.captured.length, method.parameterSlots.length); index++) {
            frame.slots[method.parameterSlots[index]] = closure.captured[index];
        }
    }

    /** A class initialiser or a callback. What it is given may come from any argument of the call. */
    private static void interrupt(Frame frame, TracedMethod method, Call call) {
        frame.interrupted = call;
        if (method.parameterSlots.length == 0) {
            return;
        }
        Term inputs = call.inputsFrom(0);
        for (int slot : method.parameterSlots) {
            frame.slots[slot] = inputs;
        }
        guessCaptured(frame, method);
    }

    /** Untraced code, perhaps on another thread, may be running a lambda. If so it is likely the last one made. */
    private static void guessCaptured(Frame frame, TracedMethod method) {
        Closure closure = frame.run.heap.latestClosure(method.signature);
        if (closure != null && closure.owner.equals(method.owner)) {
            capture(frame, method, closure);
        }
    }

    public static void leave(Frame frame) {
        leaveWith(frame, null);
    }

    public static void leave(Frame frame, int slot) {
        Term result = frame.slots[slot];
        leaveWith(
                frame,
                result == null && frame.decisions != null ? frame.decisions.of(region -> region.returns) : result);
    }

    private static void leaveWith(Frame frame, @Nullable Term result) {
        if (frame.incoming != null) {
            frame.incoming.answer(result);
        } else if (frame.interrupted != null) {
            frame.interrupted.dependOn(result);
        }
        frame.mailbox.pending = frame.interrupted;
    }

    public static void returned(Frame frame) {
        finish(frame, 0, null);
    }

    public static void returned(long result, Frame frame, int slot) {
        frame.slots[slot] = finish(frame, result, null);
    }

    public static void returned(@Nullable Object result, Frame frame, int slot) {
        frame.slots[slot] = finish(frame, 0, result);
    }

    /** A constructor has called its superclass's, or another of its own. */
    public static void initialised(Object self, Frame frame) {
        finish(frame, 0, self);
        if (frame.earlyFields != null) {
            frame.earlyFields.forEach((name, term) -> frame.run.heap.setField(self, name, term));
        }
    }

    private static @Nullable Term finish(Frame frame, long number, @Nullable Object object) {
        Call call = frame.outgoing;
        frame.outgoing = null;
        frame.mailbox.pending = null;
        if (call == null || !frame.run.open) {
            return null;
        }
        if (!call.isAnswered()) {
            call.returned(number, object);
            try {
                Models.answer(call);
            } catch (RuntimeException e) {
                // A fault in a model may cost a goal, but must not reach the project's code.
                frame.run.path.fault(call.site + ": " + e.getClass().getName());
            }
        }
        return call.result();
    }

    /** A lambda or a method reference was made. The number is that of a closure with room for what it captures. */
    public static void captured(
            @Nullable Object receiver, Object lambda, Frame frame, int slot, int count, int number) {
        Closure shape = (Closure) Registry.get(number);
        if (frame.run.open) {
            @Nullable Term[] captured = new Term[shape.captured.length];
            System.arraycopy(frame.slots, slot, captured, captured.length - count, count);
            frame.run.heap.putClosure(lambda, new Closure(shape, captured, receiver));
        }
        frame.slots[slot] = null;
    }
}
