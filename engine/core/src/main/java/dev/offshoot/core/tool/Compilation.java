package dev.offshoot.core.tool;

import dev.offshoot.core.bytecode.ClassNames;
import dev.offshoot.core.project.BuildModule;
import dev.offshoot.core.project.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** One folder of a module's classes, and the sources that they come from. */
record Compilation(BuildModule module, List<Path> roots, Path classes) {
    /** In the order of the build. */
    static List<Compilation> allIn(List<BuildModule> modules) {
        return modules.stream()
                .sorted(Comparator.comparingInt(
                        module -> module.seenAmong(modules).size()))
                .flatMap(module -> Stream.of(
                        new Compilation(module, module.sourceRoots(), module.classes()),
                        new Compilation(module, module.testSourceRoots(), module.testClasses())))
                .toList();
    }

    boolean holds(Path source) {
        return roots.stream().anyMatch(source::startsWith);
    }

    /** Where a class's source would be. It is the first root's if none has it. */
    Path sourceOf(String internalName, @Nullable String fileName) {
        String path = internalName.substring(0, internalName.lastIndexOf('/') + 1)
                + (fileName == null ? ClassNames.topLevel(internalName.replaceFirst(".*/", "")) + ".java" : fileName);
        return roots.stream()
                .map(root -> root.resolve(path))
                .filter(Files::isRegularFile)
                .findFirst()
                .orElse((roots.isEmpty() ? classes : roots.get(0)).resolve(path));
    }

    /** The class files, by their source. */
    Map<Path, List<Path>> bySource() throws IOException {
        Map<Path, List<Path>> found = new TreeMap<>();
        for (Path file : Folders.pathsIn(classes)) {
            if (file.toString().matches("(?s).*(?<!-info)\\.class")
                    && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
                var type = new ClassNode();
                new ClassReader(Files.readAllBytes(file)).accept(type, ClassReader.SKIP_CODE);
                found.computeIfAbsent(sourceOf(type.name, type.sourceFile), key -> new ArrayList<>())
                        .add(file);
            }
        }
        return found;
    }

    /**
     * Whether javac alone seems to have made all of them: no class is generated or in another language, no module is
     * used as a jar, and none is named.
     */
    static boolean arePlain(List<BuildModule> modules, Path root, Set<Path> committed) throws IOException {
        for (Compilation compilation : allIn(modules)) {
            try {
                if (Files.exists(compilation.classes().resolve("module-info.class"))
                        || !compilation.bySource().keySet().stream()
                                .allMatch(
                                        source -> source.toString().endsWith(".java") && committed.contains(source))) {
                    return false;
                }
            } catch (IllegalArgumentException | IndexOutOfBoundsException notAClass) {
                return false;
            }
        }
        return modules.stream()
                .flatMap(module -> module.testClassPath().stream())
                .allMatch(entry -> !entry.startsWith(root) || Files.isDirectory(entry) || committed.contains(entry));
    }
}
