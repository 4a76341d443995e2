package dev.offshoot.worker.launch;

import dev.offshoot.worker.guard.HandlerInstrumenter;
import dev.offshoot.worker.probe.FuelInstrumenter;
import dev.offshoot.worker.statics.StaticsInstrumenter;
import dev.offshoot.worker.trace.TraceAgent;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.lang.instrument.ClassFileTransformer;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Instruments the project's classes as they load, so that their code sources and resources stay as the build has them. */
public final class ProjectClasses implements ClassFileTransformer {
    private static final String SUFFIX = ".class";

    private final Path overlay;
    private final boolean tracing;
    private final Set<String> product;
    private final Set<File> testFolders = new HashSet<>();
    private final Map<String, Boolean> isTestLocation = new ConcurrentHashMap<>();

    public ProjectClasses(Path overlay, List<String> testFolders, boolean tracing) throws IOException {
        this.tracing = tracing;
        this.overlay = overlay;
        for (String folder : testFolders) {
            this.testFolders.add(new File(folder).getCanonicalFile());
        }
        try (Stream<Path> files = Files.walk(overlay)) {
            product = files.map(file -> overlay.relativize(file).toString().replace(File.separatorChar, '/'))
                    .filter(name -> name.endsWith(SUFFIX))
                    .map(name -> name.substring(0, name.length() - SUFFIX.length()))
                    .collect(Collectors.toSet());
        }
    }

    /** The internal names of the product's classes. */
    Set<String> product() {
        return product;
    }

    @Override
    public byte @Nullable [] transform(
            @Nullable ClassLoader loader,
            @Nullable String name,
            @Nullable Class<?> redefined,
            @Nullable ProtectionDomain domain,
            byte[] bytes) {
        if (loader == null || name == null || redefined != null) {
            return null;
        }
        boolean test = isTest(domain);
        if (!test && !product.contains(name)) {
            return null;
        }
        if (tracing) {
            return HandlerInstrumenter.instrument(TraceAgent.instrument(bytes, loader));
        }
        byte[] measured = test ? FuelInstrumenter.instrument(bytes) : overlaid(name);
        return HandlerInstrumenter.instrument(StaticsInstrumenter.instrument(measured, loader, Collections.emptySet()));
    }

    private byte[] overlaid(String name) {
        // Not through a channel, which would refuse a thread that has been interrupted.
        try (RandomAccessFile file = new RandomAccessFile(new File(overlay.toFile(), name + SUFFIX), "r")) {
            byte[] bytes = new byte[(int) file.length()];
            file.readFully(bytes);
            return bytes;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private boolean isTest(@Nullable ProtectionDomain domain) {
        CodeSource source = domain == null ? null : domain.getCodeSource();
        URL location = source == null ? null : source.getLocation();
        if (location == null) {
            return false;
        }
        Boolean test = isTestLocation.get(location.toString());
        if (test == null) {
            test = isTestFolder(location);
            isTestLocation.put(location.toString(), test);
        }
        return test;
    }

    private boolean isTestFolder(URL location) {
        try {
            return testFolders.contains(new File(location.toURI()).getCanonicalFile());
        } catch (IOException | URISyntaxException | IllegalArgumentException notAFolder) {
            return false;
        }
    }
}
