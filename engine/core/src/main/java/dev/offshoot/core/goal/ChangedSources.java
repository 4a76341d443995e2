package dev.offshoot.core.goal;

import dev.offshoot.core.bytecode.Program;
import dev.offshoot.core.change.Change;
import dev.offshoot.core.project.BuildModule;
import dev.offshoot.core.project.Project;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.objectweb.asm.tree.ClassNode;

/** Finds the classes that were compiled from each changed source. Generated sources lie outside the source roots. */
public final class ChangedSources {
    private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*package\\s+([^\\s;]+)\\s*;");

    private record Origin(Path classFolder, String packageName, String fileName) {}

    private ChangedSources() {}

    /** By internal name. */
    public static Set<String> classesIn(Project project, Program program, Change change) {
        return classesByPath(project, program, change).values().stream()
                .flatMap(List::stream)
                .map(type -> type.name)
                .collect(Collectors.toSet());
    }

    static SortedMap<String, List<ClassNode>> classesByPath(Project project, Program program, Change change) {
        Map<Origin, List<ClassNode>> compiled = new HashMap<>();
        for (ClassNode type : program.classes()) {
            compiled.computeIfAbsent(originOf(program, type), key -> new ArrayList<>())
                    .add(type);
        }
        SortedMap<String, List<ClassNode>> found = new TreeMap<>();
        for (String path : change.lines().keySet()) {
            Path file = project.root().resolve(path).normalize();
            for (BuildModule module : project.modules()) {
                for (Path root : module.sourceRoots()) {
                    if (file.startsWith(root.normalize())) {
                        List<ClassNode> classes = classesOf(root.normalize(), file, module, compiled);
                        if (!classes.isEmpty()) {
                            found.putIfAbsent(path, classes);
                        }
                    }
                }
            }
        }
        return found;
    }

    private static Origin originOf(Program program, ClassNode type) {
        int slash = type.name.lastIndexOf('/');
        String fileName = type.sourceFile != null
                ? type.sourceFile
                : type.name.substring(slash + 1).replaceFirst("(?<=.)\\$.*", "") + ".java";
        return new Origin(
                program.folderOf(type.name),
                type.name.substring(0, Math.max(0, slash)).replace('/', '.'),
                fileName);
    }

    /** A source's folder nearly always names its package, but javac does not insist. */
    private static List<ClassNode> classesOf(
            Path root, Path file, BuildModule module, Map<Origin, List<ClassNode>> compiled) {
        List<String> names = new ArrayList<>();
        root.relativize(file).forEach(name -> names.add(name.toString()));
        String fileName = names.remove(names.size() - 1);
        List<ClassNode> classes = compiled.get(new Origin(module.classes(), String.join(".", names), fileName));
        if (classes != null) {
            return classes;
        }
        return Files.isRegularFile(file)
                ? compiled.getOrDefault(new Origin(module.classes(), declaredPackage(file), fileName), List.of())
                : List.of();
    }

    private static String declaredPackage(Path file) {
        try {
            Matcher declaration = PACKAGE.matcher(Files.readString(file, StandardCharsets.ISO_8859_1));
            return declaration.find() ? declaration.group(1) : "";
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + file, e);
        }
    }
}
