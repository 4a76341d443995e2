package dev.offshoot.core.verify;

import dev.offshoot.core.bytecode.ClassNames;
import dev.offshoot.core.project.BuildModule;
import dev.offshoot.core.project.CompiledTests;
import dev.offshoot.core.project.Folders;
import dev.offshoot.core.project.Project;
import dev.offshoot.model.FormatException;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Patch;
import dev.offshoot.model.TestFile;
import dev.offshoot.model.Variant;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The files that new tests go into, as they stand in the scratch copy. */
final class TestSources {
    private final Project project;
    private final List<TestFile> files;
    private final Map<String, Variant> variants;
    private final Map<String, byte[]> originals = new HashMap<>();
    private final Map<String, Place> places = new HashMap<>();

    private record Place(BuildModule module, CompiledTests classes, TestFile file) {}

    /** Throws {@link FormatException} if a file is no test source, or is not in the state that its record says. */
    TestSources(Project project, List<TestFile> files, Map<String, Variant> variants) throws IOException {
        this.project = project;
        this.files = files;
        this.variants = variants;
        Map<Path, CompiledTests> classes = new HashMap<>();
        for (TestFile file : files) {
            Path path = resolve(file.path());
            BuildModule module = project.modules().stream()
                    .filter(candidate -> candidate.testSourceRoots().stream().anyMatch(path::startsWith))
                    .findFirst()
                    .orElse(null);
            if (module == null || !file.path().endsWith(".java") || !Folders.holds(project.root(), path)) {
                throw new FormatException(file.path() + " is not a test source of this project.");
            }
            if (Files.exists(path) != (file.skeleton() == null)) {
                throw new FormatException(file.path() + (Files.exists(path) ? " exists already." : " does not exist."));
            }
            if (file.skeleton() == null) {
                originals.put(file.path(), Files.readAllBytes(path));
            }
            if (!classes.containsKey(module.testClasses())) {
                classes.put(module.testClasses(), CompiledTests.in(module.testClasses()));
            }
            places.put(file.path(), new Place(module, Objects.requireNonNull(classes.get(module.testClasses())), file));
        }
    }

    Patch patch(List<NewTest> tests) {
        return Patch.of(files, tests, originals, variants);
    }

    Project project() {
        return project;
    }

    List<TestFile> files() {
        return files;
    }

    Path resolve(String path) {
        return project.root().resolve(path).normalize();
    }

    BuildModule moduleOf(NewTest test) {
        return placeOf(test.path()).module();
    }

    Charset charsetOf(String path) {
        return Charset.forName(placeOf(path).file().charset());
    }

    boolean isNew(String path) {
        return !originals.containsKey(path);
    }

    boolean isOn(NewTest test) {
        return variants.getOrDefault(test.id(), Variant.AS_FOUND).offReason() == null;
    }

    /** The concrete classes that will run a test: its own, and those heirs that the build runs. */
    List<String> classesRunning(NewTest test) {
        Place place = placeOf(test.path());
        List<String> inBuild = place.module().testJvm().testClasses();
        return place.classes().running(test.className()).stream()
                .filter(name -> name.equals(test.className()) || inBuild.contains(ClassNames.topLevel(name)))
                .toList();
    }

    /** Writes a patch into the scratch copy, until {@link #restore}. */
    void write(Patch patch) throws IOException {
        for (Map.Entry<String, byte[]> file : patch.files().entrySet()) {
            write(file.getKey(), file.getValue());
        }
    }

    void restore(Patch patch) throws IOException {
        for (String path : patch.paths()) {
            byte[] original = originals.get(path);
            if (original == null) {
                Files.deleteIfExists(contained(path));
            } else {
                write(path, original);
            }
        }
    }

    private void write(String path, byte[] bytes) throws IOException {
        Path file = contained(path);
        Files.createDirectories(file.resolveSibling(".").normalize());
        Files.write(file, bytes);
    }

    /** Asked each time, because a build has run since the last. */
    private Path contained(String path) throws IOException {
        if (!Folders.holds(project.root(), resolve(path))) {
            throw new IOException("The build made " + path + " a link out of the project");
        }
        return resolve(path);
    }

    private Place placeOf(String path) {
        Place place = places.get(path);
        if (place == null) {
            throw new FormatException("A test goes into " + path + ", which is not listed.");
        }
        return place;
    }
}
