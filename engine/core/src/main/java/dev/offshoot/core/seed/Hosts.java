package dev.offshoot.core.seed;

import com.github.javaparser.ast.body.ClassOrInterfaceDeclaration;
import dev.offshoot.core.bytecode.ClassNames;
import dev.offshoot.core.driver.AssertionHabit;
import dev.offshoot.core.driver.Host;
import dev.offshoot.core.driver.SeedTest;
import dev.offshoot.core.driver.Style;
import dev.offshoot.core.source.Anchors;
import dev.offshoot.core.source.Attribution;
import dev.offshoot.core.source.Javac;
import dev.offshoot.core.source.SourceFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.objectweb.asm.tree.ClassNode;

/** The test classes that the search works in, parsed and typed, and the new ones that it may create. */
public final class Hosts {
    private final Path root;
    private final TestClasses classes;
    private final Map<String, Optional<SourceFile>> files = new LinkedHashMap<>();
    private final Map<String, Host> existing = new LinkedHashMap<>();
    private final Map<String, Host> created = new HashMap<>();
    private final Attribution attribution;
    private final Optional<Host> blank;

    /** Takes those of the named classes that can host a new test. */
    public Hosts(Path root, TestClasses classes, Collection<String> classNames, Javac javac) {
        this.root = root;
        this.classes = classes;
        classNames.forEach(name -> classes.lineage(name).forEach(type -> fileOf(type.name)));
        attribution = new Attribution(
                javac, files.values().stream().flatMap(Optional::stream).toList());
        boolean qualifies = AssertionHabit.isQualifiedIn(files.values().stream()
                .flatMap(Optional::stream)
                .map(SourceFile::text)
                .toList());
        for (String name : classNames) {
            classes.frameworkOfHost(name)
                    .ifPresent(framework -> fileOf(name)
                            // Our javac runs no annotation processor.
                            .filter(file -> !file.text().contains("import lombok."))
                            .ifPresent(file -> declarationOf(file, name)
                                    .filter(declaration -> Anchors.endOfClass(file, declaration)
                                            .isPresent())
                                    .ifPresent(declaration -> existing.put(
                                            name,
                                            new Host(
                                                    file,
                                                    declaration,
                                                    name,
                                                    framework,
                                                    attribution.types(),
                                                    null,
                                                    qualifies)))));
        }
        blank = existing.isEmpty() ? NewHost.blank(root, classes.module(), attribution.types()) : Optional.empty();
    }

    public Attribution attribution() {
        return attribution;
    }

    public List<Host> all() {
        return List.copyOf(existing.values());
    }

    /** False for a module with neither a test class nor a test framework. */
    public boolean canHoldTests() {
        return !existing.isEmpty() || blank.isPresent();
    }

    public Optional<Host> named(String className) {
        return Optional.ofNullable(existing.get(className));
    }

    /** A host's tests by name, the inherited ones too. */
    public Map<String, SeedTest> testsOf(Host host) {
        Map<String, SeedTest> tests = new LinkedHashMap<>();
        for (ClassNode type : classes.lineage(host.className())) {
            fileOf(type.name)
                    .ifPresent(file -> declarationOf(file, type.name).stream()
                            .flatMap(declaration -> declaration.getMethods().stream())
                            .filter(method -> Style.isTest(method, host.framework()))
                            .forEach(
                                    method -> tests.putIfAbsent(method.getNameAsString(), new SeedTest(file, method))));
        }
        return tests;
    }

    /** Where a reader would look for the tests of a class: the test class named for it, or else a new one in its own module. */
    public Optional<Host> homeOf(String internalName) {
        return existing.values().stream()
                .filter(host -> host.isNamedFor(internalName) && isBeside(host, internalName))
                .min(Comparator.comparingInt(host -> host.className().length()))
                // A package that two modules share is illegal under JPMS, and a surprise anywhere.
                .or(() -> existing.values().stream()
                        .filter(any -> !Files.exists(classes.module().classes().resolve(internalName + ".class")))
                        .findFirst())
                .or(() -> emptyFor(internalName));
    }

    /** The test class named for a class in another package, where some projects keep all their tests. */
    public Optional<Host> elsewhereFor(String internalName) {
        String subject = ClassNames.topLevel(internalName).replace('/', '.');
        return existing.values().stream()
                .filter(host -> host.isNamedFor(internalName) && host.imports().names(subject))
                .findFirst();
    }

    /** A new test class for a class, in the style of one from its package if there is one. */
    public Optional<Host> emptyFor(String internalName) {
        String subject = ClassNames.topLevel(internalName).replace('/', '.');
        return existing.values().stream()
                .max(Comparator.comparing((Host host) -> isBeside(host, internalName))
                        .thenComparing(Host::framework))
                .or(() -> blank)
                .map(model -> created.computeIfAbsent(subject, key -> create(subject, model)));
    }

    private static boolean isBeside(Host host, String internalName) {
        return internalName
                .substring(0, Math.max(0, internalName.lastIndexOf('/')))
                .replace('/', '.')
                .equals(host.packageName());
    }

    private Host create(String subject, Host model) {
        String name = Stream.of("Test", "ExtraTest", "MoreTest")
                .map(suffix -> subject + (model.className().endsWith("Tests") ? suffix + "s" : suffix))
                .filter(candidate -> pathOf(candidate).isEmpty())
                .findFirst()
                .orElse(subject + "OffshootTest");
        return NewHost.create(name, model);
    }

    private Optional<SourceFile> fileOf(String className) {
        return files.computeIfAbsent(
                ClassNames.topLevel(className).replace('/', '.'),
                topLevel -> pathOf(topLevel)
                        .flatMap(path ->
                                SourceFile.read(root, path, classes.module().encoding())));
    }

    private Optional<Path> pathOf(String topLevelClass) {
        return classes.module().testSourceRoots().stream()
                .map(sources -> sources.resolve(topLevelClass.replace('.', '/') + ".java"))
                .filter(Files::isRegularFile)
                .findFirst();
    }

    private static Optional<ClassOrInterfaceDeclaration> declarationOf(SourceFile file, String className) {
        String canonical = className.replace('/', '.').replace('$', '.');
        return file.unit()
                .findFirst(
                        ClassOrInterfaceDeclaration.class,
                        type -> type.getFullyQualifiedName()
                                .filter(canonical::equals)
                                .isPresent());
    }
}
