package dev.offshoot.core.parent;

import dev.offshoot.core.git.Revisions;
import dev.offshoot.core.project.BuildModule;
import dev.offshoot.core.project.Project;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/**
 * The parent's versions of the product's changed classes and resources, which in front of the head's stand for a build
 * of the parent. No annotation processor runs, since that would be the project's code.
 */
final class ParentClasses {
    private static final String SOURCE = ".java";
    private static final String CLASS = ".class";

    private final Project project;
    private final Path folder;
    private final Path copies;
    private final Set<String> changedClasses = new HashSet<>();
    private final Set<String> changedConstants = new HashSet<>();

    private ParentClasses(Project project, Path scratch) throws IOException {
        this.project = project;
        folder = Files.createDirectories(scratch.resolve("classes"));
        copies = Files.createDirectories(scratch.resolve("sources"));
    }

    /** Empty when javac alone cannot compile them. */
    static Optional<ParentClasses> compile(Project project, Revisions revisions, Path scratch) throws IOException {
        var parent = new ParentClasses(project, scratch);
        for (BuildModule module : project.modules()) {
            if (!parent.add(module, project.root(), revisions)) {
                return Optional.empty();
            }
        }
        return Optional.of(parent);
    }

    Path folder() {
        return folder;
    }

    /** Whether only the head has the class of this internal name. */
    boolean lacks(String className) {
        return changedClasses.contains(className.replaceFirst("\\$.*", ""))
                && !Files.exists(folder.resolve(className + CLASS));
    }

    private boolean add(BuildModule module, Path root, Revisions revisions) throws IOException {
        Path resources = module.directory().resolve("src/main/resources");
        List<Path> roots = Stream.concat(module.sourceRoots().stream(), Stream.of(resources))
                .toList();
        Map<String, Optional<byte[]>> changed = ParentFiles.changed(
                revisions, path -> roots.stream().anyMatch(root.resolve(path).normalize()::startsWith));
        List<Path> sources = new ArrayList<>();
        Set<Path> replaced = new HashSet<>();
        for (Map.Entry<String, Optional<byte[]>> entry : changed.entrySet()) {
            Path file = root.resolve(entry.getKey()).normalize();
            Path top = roots.stream().filter(file::startsWith).findFirst().orElseThrow();
            String name = top.relativize(file).toString().replace('\\', '/');
            byte[] old = entry.getValue().orElse(null);
            replaced.add(file);
            if (top.equals(resources) && old != null) {
                write(folder.resolve(name), old);
            } else if (isClass(name)) {
                changedClasses.add(name.substring(0, name.length() - SOURCE.length()));
                if (old != null) {
                    sources.add(write(copies.resolve(root.relativize(file)), old));
                }
            }
        }
        if (!compile(module, sources)) {
            return false;
        }
        noteConstants(module);
        List<Path> users = usersOfConstants(module, replaced);
        return compile(module, users);
    }

    private static boolean isClass(String name) {
        return name.endsWith(SOURCE) && !name.endsWith("-info" + SOURCE);
    }

    private static Path write(Path file, byte[] bytes) throws IOException {
        Files.createDirectories(file.resolveSibling(".").normalize());
        return Files.write(file, bytes);
    }

    private void noteConstants(BuildModule module) throws IOException {
        for (Path old : filesIn(folder, CLASS)) {
            Path current = module.classes().resolve(folder.relativize(old));
            if (Files.isRegularFile(current)) {
                Set<Map.Entry<String, Object>> gone = constantsOf(old);
                gone.removeAll(constantsOf(current));
                gone.forEach(constant -> changedConstants.add(constant.getKey()));
            }
        }
    }

    private static Set<Map.Entry<String, Object>> constantsOf(Path classFile) throws IOException {
        var type = new ClassNode();
        new ClassReader(Files.readAllBytes(classFile)).accept(type, ClassReader.SKIP_CODE);
        Set<Map.Entry<String, Object>> constants = new HashSet<>();
        type.fields.stream()
                .filter(field -> field.value != null)
                .forEach(field -> constants.add(Map.entry(field.name, field.value)));
        return constants;
    }

    /** The compiler copies a constant into the classes that use it, so theirs change though their sources do not. */
    private List<Path> usersOfConstants(BuildModule module, Set<Path> replaced) throws IOException {
        List<Path> users = new ArrayList<>();
        for (Path root : changedConstants.isEmpty() ? List.<Path>of() : module.sourceRoots()) {
            for (Path file : filesIn(root, SOURCE)) {
                if (!replaced.contains(file)
                        && isClass(file.toString())
                        && changedConstants.stream().anyMatch(textOf(file)::contains)) {
                    users.add(file);
                }
            }
        }
        return users;
    }

    private boolean compile(BuildModule module, List<Path> sources) throws IOException {
        if (sources.isEmpty()) {
            return true;
        }
        for (Path source : sources) {
            // Without Lombok such a class may compile, and lack half of its members.
            if (textOf(source).contains("import lombok.")) {
                return false;
            }
        }
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager files = javac.getStandardFileManager(any -> {}, Locale.ROOT, module.encoding())) {
            files.setLocationFromPaths(
                    StandardLocation.CLASS_PATH,
                    Stream.concat(Stream.of(folder, module.classes()), module.testClassPath().stream())
                            .toList());
            files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
            files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(folder));
            List<String> options = new ArrayList<>(List.of("-proc:none", "-g", "-parameters", "-nowarn"));
            options.addAll(project.languageOptions(module));
            return javac.getTask(
                            Writer.nullWriter(),
                            files,
                            any -> {},
                            options,
                            null,
                            files.getJavaFileObjectsFromPaths(sources))
                    .call();
        }
    }

    private static String textOf(Path file) throws IOException {
        return Files.readString(file, StandardCharsets.ISO_8859_1);
    }

    private static List<Path> filesIn(Path root, String suffix) throws IOException {
        try (Stream<Path> files = Files.find(
                root,
                Integer.MAX_VALUE,
                (path, attributes) ->
                        attributes.isRegularFile() && path.toString().endsWith(suffix))) {
            return files.sorted().toList();
        }
    }
}
