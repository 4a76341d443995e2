package dev.offshoot.worker.trace;

import dev.offshoot.worker.probe.FuelInstrumenter;
import dev.offshoot.worker.trace.hook.Frame;
import dev.offshoot.worker.trace.weave.MethodWeaver;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Rewrites a class so that it keeps shadow state and burns fuel. It adds no member and loads no class. */
public final class TraceAgent {
    private TraceAgent() {}

    /**
     * The rewritten class. A method that would grow too large is left untraced, and so is a whole class whose loader
     * cannot see the hooks.
     */
    public static byte[] instrument(byte[] originalBytes, @Nullable ClassLoader loader) {
        return seesHooks(loader) ? FuelInstrumenter.instrument(traced(originalBytes)) : originalBytes;
    }

    private static boolean seesHooks(@Nullable ClassLoader loader) {
        try {
            return Class.forName(Frame.class.getName(), false, loader) == Frame.class;
        } catch (ClassNotFoundException | LinkageError e) {
            return false;
        }
    }

    private static byte[] traced(byte[] originalBytes) {
        Set<String> tooLarge = new HashSet<>();
        while (true) {
            try {
                return traceAllBut(tooLarge, originalBytes);
            } catch (MethodTooLargeException e) {
                if (!tooLarge.add(e.getMethodName() + e.getDescriptor())) {
                    return originalBytes;
                }
            } catch (ClassTooLargeException e) {
                return originalBytes;
            }
        }
    }

    private static byte[] traceAllBut(Set<String> skipped, byte[] originalBytes) {
        ClassNode type = new ClassNode();
        new ClassReader(originalBytes).accept(type, ClassReader.EXPAND_FRAMES);
        for (MethodNode method : type.methods) {
            if (!skipped.contains(method.name + method.desc)) {
                MethodWeaver.weave(type.name, method);
            }
        }
        ClassWriter writer = new ClassWriter(0);
        type.accept(writer);
        return writer.toByteArray();
    }
}
