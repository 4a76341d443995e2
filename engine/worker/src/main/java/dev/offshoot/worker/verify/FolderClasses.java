package dev.offshoot.worker.verify;

import dev.offshoot.worker.statics.StaticsInstrumenter;
import java.lang.instrument.ClassFileTransformer;
import java.net.URL;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Has the static state of the project's classes followed. They are the ones that come from folders, not jars. */
final class FolderClasses implements ClassFileTransformer {
    private final Set<String> testMethods;

    FolderClasses(Set<String> testMethods) {
        this.testMethods = testMethods;
    }

    @Override
    public byte @Nullable [] transform(
            @Nullable ClassLoader loader,
            @Nullable String name,
            @Nullable Class<?> redefined,
            @Nullable ProtectionDomain domain,
            byte[] bytes) {
        CodeSource source = domain == null ? null : domain.getCodeSource();
        URL location = source == null ? null : source.getLocation();
        if (loader == null || redefined != null || location == null) {
            return null;
        }
        // A mock borrows the code source of the class that it mocks, but has no file.
        boolean compiled = location.getPath().endsWith("/") && loader.getResource(name + ".class") != null;
        return compiled ? StaticsInstrumenter.instrument(bytes, loader, testMethods) : null;
    }
}
