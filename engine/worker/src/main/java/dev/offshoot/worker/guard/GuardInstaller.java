package dev.offshoot.worker.guard;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Rewrites the JDK's classes to call the guards. It stays registered, so that a mock of such a class keeps them. */
public final class GuardInstaller implements ClassFileTransformer {
    private static final int MAX_OPERANDS = 3;

    private final Map<String, List<GuardSite>> sitesByClass = new LinkedHashMap<>();
    private final Set<String> rewritten = ConcurrentHashMap.newKeySet();

    private GuardInstaller() {
        for (GuardSite site : GuardSites.all()) {
            sitesByClass.computeIfAbsent(site.owner, owner -> new ArrayList<>()).add(site);
        }
    }

    /** Fails rather than leave one of the JDK's classes unguarded. */
    public static void install(Instrumentation jvm) throws UnmodifiableClassException {
        Guards.enforce(Guards.Policy.OFF);
        GuardInstaller installer = new GuardInstaller();
        // Loaded now, because a class that is first loaded from inside a transformer is not transformed.
        List<Class<?>> classes = new ArrayList<>();
        for (String name : installer.sitesByClass.keySet()) {
            Class<?> type = jdkClass(name);
            if (type != null) {
                classes.add(type);
            }
        }
        jvm.addTransformer(installer, true);
        jvm.retransformClasses(classes.toArray(new Class<?>[0]));
        for (Class<?> type : classes) {
            if (!installer.rewritten.contains(type.getName().replace('.', '/'))) {
                throw new IllegalStateException("Offshoot cannot guard " + type.getName() + " on this JDK");
            }
        }
    }

    private static @Nullable Class<?> jdkClass(String internalName) {
        try {
            return Class.forName(internalName.replace('/', '.'), false, null);
        } catch (ClassNotFoundException notOnThisJdk) {
            return null;
        }
    }

    @Override
    public byte @Nullable [] transform(
            @Nullable ClassLoader loader,
            @Nullable String name,
            @Nullable Class<?> redefined,
            @Nullable ProtectionDomain domain,
            byte[] bytes) {
        List<GuardSite> sites = loader == null ? sitesByClass.get(name) : null;
        if (sites == null) {
            return null;
        }
        ClassReader reader = new ClassReader(bytes);
        ClassWriter writer = new ClassWriter(reader, 0);
        reader.accept(new Rewriter(writer, sites), 0);
        byte[] guarded = writer.toByteArray();
        rewritten.add(reader.getClassName());
        return guarded;
    }

    private static final class Rewriter extends ClassVisitor {
        private final List<GuardSite> sites;

        Rewriter(ClassVisitor next, List<GuardSite> sites) {
            super(Opcodes.ASM9, next);
            this.sites = sites;
        }

        @Override
        public MethodVisitor visitMethod(
                int access, String name, String descriptor, String signature, String[] exceptions) {
            MethodVisitor code = super.visitMethod(access, name, descriptor, signature, exceptions);
            List<GuardSite> here = new ArrayList<>();
            for (GuardSite site : sites) {
                if (site.covers(name, descriptor)) {
                    here.add(site);
                }
            }
            if (here.isEmpty()) {
                return code;
            }
            return new MethodVisitor(Opcodes.ASM9, code) {
                @Override
                public void visitCode() {
                    super.visitCode();
                    for (GuardSite site : here) {
                        site.callHook(code);
                    }
                }

                @Override
                public void visitMaxs(int maxStack, int maxLocals) {
                    super.visitMaxs(Math.max(maxStack, MAX_OPERANDS), maxLocals);
                }
            };
        }
    }
}
