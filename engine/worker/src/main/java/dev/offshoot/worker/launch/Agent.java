package dev.offshoot.worker.launch;

import dev.offshoot.worker.guard.GuardInstaller;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.lang.reflect.Method;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Makes the hooks visible to every class loader, and puts the guards into the JDK. They refuse nothing until given a
 * policy. The rest of this jar stays on the class path, where it can see the project's JUnit.
 */
public final class Agent {
    private static final Pattern HOOKS = Pattern.compile(
            "dev/offshoot/(shaded/.*|worker/(guard/.*|probe/.*|statics/.*|trace/.*|verify/hook/.*|[^/]*))\\.class");

    private static @Nullable Instrumentation instrumentation;

    private Agent() {}

    public static void premain(@Nullable String options, Instrumentation jvm)
            throws IOException, URISyntaxException, UnmodifiableClassException {
        instrumentation = jvm;
        // No hook may be loaded before this, or there would be two of it.
        try (JarFile hooks = new JarFile(extractHooks())) {
            jvm.appendToBootstrapClassLoaderSearch(hooks);
        }
        GuardInstaller.install(jvm);
        openCollectionsToHooks(jvm);
        lendToByteBuddy(jvm);
    }

    public static Instrumentation instrumentation() {
        return Objects.requireNonNull(instrumentation, "The worker's jar must also be given as -javaagent");
    }

    private static File extractHooks() throws IOException, URISyntaxException {
        File ours = new File(
                Agent.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        // Not createTempFile, which would spend time on seeding a SecureRandom.
        File hooks = new File(System.getProperty("java.io.tmpdir"), "offshoot-hooks-" + System.nanoTime() + ".jar");
        byte[] buffer = new byte[1 << 16];
        try (ZipFile source = new ZipFile(ours);
                ZipOutputStream target = new ZipOutputStream(new BufferedOutputStream(
                        Files.newOutputStream(hooks.toPath(), StandardOpenOption.CREATE_NEW)))) {
            target.setLevel(Deflater.NO_COMPRESSION);
            for (ZipEntry entry : Collections.list(source.entries())) {
                if (HOOKS.matcher(entry.getName()).matches()) {
                    target.putNextEntry(new ZipEntry(entry.getName()));
                    try (InputStream in = source.getInputStream(entry)) {
                        for (int size = in.read(buffer); size >= 0; size = in.read(buffer)) {
                            target.write(buffer, 0, size);
                        }
                    }
                }
            }
        }
        return hooks;
    }

    /** Lets the hooks, and nothing on the class path, see into the JDK's wrappers and atomics. */
    private static void openCollectionsToHooks(Instrumentation jvm) {
        try {
            Method moduleOf = Class.class.getMethod("getModule");
            Set<Object> hooks = Collections.singleton(moduleOf.invoke(GuardInstaller.class));
            Map<String, Set<Object>> opens = new HashMap<>();
            for (String name : new String[] {"java.util", "java.util.concurrent", "java.util.concurrent.atomic"}) {
                opens.put(name, hooks);
            }
            Set<?> none = Collections.emptySet();
            Map<?, ?> nothing = Collections.emptyMap();
            Instrumentation.class
                    .getMethod(
                            "redefineModule",
                            moduleOf.getReturnType(),
                            Set.class,
                            Map.class,
                            Map.class,
                            Set.class,
                            Map.class)
                    .invoke(jvm, moduleOf.invoke(Object.class), none, nothing, opens, none, nothing);
        } catch (ReflectiveOperationException java8) {
            // There, everything is open.
        }
    }

    /** Mockito's inline mocks then need not attach an agent of their own, which takes a child process or a socket. */
    private static void lendToByteBuddy(Instrumentation jvm) {
        try {
            Class.forName("net.bytebuddy.agent.Installer")
                    .getMethod("premain", String.class, Instrumentation.class)
                    .invoke(null, "", jvm);
        } catch (ReflectiveOperationException | LinkageError notInThisProject) {
            // Then nothing will ask for it.
        }
    }
}
