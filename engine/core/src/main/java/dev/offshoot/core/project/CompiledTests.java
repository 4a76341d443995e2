package dev.offshoot.core.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;

/** The headers of a module's compiled tests. Names are binary names. */
public final class CompiledTests {
    public static final int VERSION_OF_RELEASE_0 = 44;

    private final Map<String, Header> headers = new TreeMap<>();

    private record Header(boolean concrete, List<String> supertypes, int release, List<AnnotationNode> annotations) {}

    private CompiledTests() {}

    public static CompiledTests in(Path folder) throws IOException {
        CompiledTests classes = new CompiledTests();
        try (Stream<Path> files = Files.find(
                folder,
                Integer.MAX_VALUE,
                (path, attributes) ->
                        attributes.isRegularFile() && path.toString().endsWith(".class"))) {
            for (Path file : files.toList()) {
                classes.add(folder.relativize(file), Files.readAllBytes(file));
            }
        }
        return classes;
    }

    private void add(Path file, byte[] bytes) {
        try {
            ClassReader reader = new ClassReader(bytes);
            if (file.equals(Path.of(reader.getClassName() + ".class"))
                    && !reader.getClassName().endsWith("-info")) {
                List<String> supertypes = Stream.concat(
                                Stream.ofNullable(reader.getSuperName()), Stream.of(reader.getInterfaces()))
                        .map(name -> name.replace('/', '.'))
                        .toList();
                boolean concrete = (reader.getAccess() & Opcodes.ACC_ABSTRACT) == 0;
                int release = reader.readUnsignedShort(6) - VERSION_OF_RELEASE_0;
                headers.put(
                        reader.getClassName().replace('/', '.'),
                        new Header(concrete, supertypes, release, annotationsOf(reader)));
            }
        } catch (IllegalArgumentException | IndexOutOfBoundsException expected) {
            // A test resource that only looks like a class.
        }
    }

    public List<String> concrete() {
        return headers.entrySet().stream()
                .filter(entry -> entry.getValue().concrete())
                .map(Map.Entry::getKey)
                .toList();
    }

    /** The classes that run a test written in this one: itself and its heirs. A class not compiled yet runs its own. */
    public List<String> running(String className) {
        return headers.containsKey(className)
                ? concrete().stream().filter(name -> inherits(name, className)).toList()
                : List.of(className);
    }

    /** The Java release that they were compiled for. */
    public OptionalInt release() {
        return headers.values().stream().mapToInt(Header::release).max();
    }

    private boolean inherits(String name, String ancestor) {
        Header header = headers.get(name);
        return name.equals(ancestor)
                || (header != null && header.supertypes().stream().anyMatch(parent -> inherits(parent, ancestor)));
    }

    /** Whether a whole class has one of these tags or categories. Of tag expressions, only alternatives are understood. */
    public boolean isInAny(String className, List<String> groups) {
        Set<String> own = groupsOf(className, new HashSet<>()).collect(Collectors.toSet());
        return groups.stream()
                .filter(group -> !group.contains("&") && !group.contains("!"))
                .flatMap(group -> Stream.of(group.split("[|()\\s]+", -1)))
                .anyMatch(own::contains);
    }

    /** Its own, its supertypes', and those on the project's annotations that it has. */
    private Stream<String> groupsOf(String className, Set<String> seen) {
        Header header = headers.get(className);
        if (header == null || !seen.add(className)) {
            return Stream.of();
        }
        return Stream.concat(
                header.supertypes().stream().flatMap(parent -> groupsOf(parent, seen)),
                header.annotations().stream()
                        .flatMap(annotation -> annotation.desc.matches("Lorg/junit/.*/(Tags?|Category);")
                                ? namesIn(annotation)
                                : groupsOf(Type.getType(annotation.desc).getClassName(), seen)));
    }

    private static List<AnnotationNode> annotationsOf(ClassReader reader) {
        var type = new ClassNode();
        reader.accept(type, ClassReader.SKIP_CODE);
        return type.visibleAnnotations == null ? List.of() : type.visibleAnnotations;
    }

    private static Stream<String> namesIn(Object value) {
        if (value instanceof AnnotationNode annotation) {
            return annotation.values == null ? Stream.of() : namesIn(annotation.values.get(1));
        }
        return value instanceof List<?> several
                ? several.stream().flatMap(CompiledTests::namesIn)
                : Stream.of(value instanceof Type type ? type.getClassName() : value.toString());
    }
}
