package dev.offshoot.core.bytecode;

import dev.offshoot.core.cache.Digest;
import dev.offshoot.core.project.BuildModule;
import dev.offshoot.core.project.Project;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** The product's classes. Their nodes are shared, so never change one: read {@link #bytesOf} afresh for that. */
public final class Program {
    private final NavigableMap<String, ClassFile> files;
    private final List<ClassNode> classes;
    private final Map<MethodRef, MethodNode> methods = new HashMap<>();
    private final Map<MethodRef, Code> code = new ConcurrentHashMap<>();
    private final Map<String, String> digests = new ConcurrentHashMap<>();
    private final Hierarchy hierarchy;
    private final List<String> resources;
    private @Nullable CallGraph calls;

    @SuppressWarnings("ArrayRecordComponent") // Never compared, and copied on the way out.
    private record ClassFile(Path folder, byte[] bytes, ClassNode node) {}

    private Program(NavigableMap<String, ClassFile> files, List<String> resources) {
        this.resources = resources;
        this.files = files;
        classes = files.values().stream().map(ClassFile::node).toList();
        for (ClassNode type : classes) {
            for (MethodNode method : type.methods) {
                methods.put(new MethodRef(type.name, method.name, method.desc), method);
            }
        }
        hierarchy = new Hierarchy(classes, methods);
    }

    public static Program of(Project project) {
        return of(project.modules().stream().map(BuildModule::classes).toList());
    }

    /** As on a class path, the first class of a name wins, and a folder that does not exist is empty. */
    public static Program of(List<Path> classFolders) {
        NavigableMap<String, ClassFile> files = new TreeMap<>();
        List<String> resources = new ArrayList<>();
        for (Path folder : classFolders) {
            if (!Files.isDirectory(folder)) {
                continue;
            }
            try (Stream<Path> walk = Files.walk(folder)) {
                for (Path file : walk.filter(Files::isRegularFile).toList()) {
                    if (file.toString().endsWith(".class")) {
                        read(folder, file).ifPresent(found -> files.putIfAbsent(found.node().name, found));
                    } else if (!file.startsWith(folder.resolve("META-INF"))) {
                        resources.add(folder.relativize(file).toString().replace(File.separatorChar, '/'));
                    }
                }
            } catch (IOException e) {
                throw new UncheckedIOException("Cannot read the classes in " + folder, e);
            }
        }
        resources.sort(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()));
        return new Program(files, List.copyOf(resources));
    }

    /** Empty for what a class loader would not find here: copied resources, multi-release variants, module-info. */
    private static Optional<ClassFile> read(Path folder, Path file) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        ClassNode node = new ClassNode();
        try {
            new ClassReader(bytes).accept(node, 0);
        } catch (IllegalArgumentException | IndexOutOfBoundsException notAClass) {
            return Optional.empty();
        }
        boolean loadable = (node.access & Opcodes.ACC_MODULE) == 0
                && folder.resolve(node.name + ".class").equals(file);
        return loadable ? Optional.of(new ClassFile(folder, bytes, node)) : Optional.empty();
    }

    /** The names of the other files beside the classes, the shortest first. */
    public List<String> resources() {
        return resources;
    }

    /** Sorted by name. */
    public List<ClassNode> classes() {
        return classes;
    }

    public Optional<ClassNode> classNamed(String internalName) {
        return Optional.ofNullable(files.get(internalName)).map(ClassFile::node);
    }

    public byte[] bytesOf(String internalName) {
        return fileOf(internalName).bytes().clone();
    }

    /** Changes when the class does. Empty for one that is not here. */
    public String digestOf(String internalName) {
        return files.containsKey(internalName)
                ? digests.computeIfAbsent(
                        internalName, name -> Digest.of(fileOf(name).bytes()))
                : "";
    }

    /** The class folder that holds a class. */
    public Path folderOf(String internalName) {
        return fileOf(internalName).folder();
    }

    private ClassFile fileOf(String internalName) {
        ClassFile file = files.get(internalName);
        if (file == null) {
            throw new IllegalArgumentException(internalName + " is not a product class");
        }
        return file;
    }

    /** The method, if exactly that class declares it. */
    public Optional<MethodNode> method(MethodRef method) {
        return Optional.ofNullable(methods.get(method));
    }

    /** A method's numbered instructions; none if it is abstract, native or not the product's. */
    public Code code(MethodRef method) {
        return code.computeIfAbsent(method, key -> new Code(method(key).orElseGet(MethodNode::new)));
    }

    /** The real instructions, indexed as in {@link Site}. */
    public List<AbstractInsnNode> instructions(MethodRef method) {
        return code(method).instructions();
    }

    /** The source line, or {@link Code#NO_LINE}. */
    public int lineOf(Site site) {
        return code(site.method()).lineOf(site.instruction());
    }

    /** The product types below a type, however far; not the type itself. */
    public Set<String> subtypesOf(String internalName) {
        return hierarchy.subtypesOf(internalName);
    }

    /** The product types that share a parent in the product with a type; itself too, if it has such a parent. */
    public Set<String> siblingsOf(String internalName) {
        return classNamed(internalName).stream()
                .flatMap(type -> Stream.concat(Stream.of(type.superName), type.interfaces.stream()))
                .filter(files::containsKey)
                .flatMap(parent -> subtypesOf(parent).stream())
                .collect(Collectors.toSet());
    }

    /** The product instructions that may call a method, or that make a lambda or method reference of it. */
    public List<Site> callersOf(MethodRef method) {
        return calls().callersOf(method);
    }

    /** The product methods that a method may call, or make a lambda or method reference of. */
    public Set<MethodRef> calleesOf(MethodRef method) {
        return calls().calleesOf(method);
    }

    /** Its own class, and those of all that it may call, however indirectly. */
    public NavigableSet<String> classesRunBy(MethodRef start) {
        Set<MethodRef> seen = new HashSet<>(Set.of(start));
        Deque<MethodRef> waiting = new ArrayDeque<>(seen);
        while (!waiting.isEmpty()) {
            calleesOf(waiting.pop()).stream().filter(seen::add).forEach(waiting::add);
        }
        return seen.stream().map(MethodRef::owner).collect(Collectors.toCollection(TreeSet::new));
    }

    /** The product methods that an instruction, from any class, may call or make a lambda or method reference of. */
    public Set<MethodRef> targetsOf(AbstractInsnNode instruction) {
        return hierarchy.targetsOf(instruction);
    }

    private synchronized CallGraph calls() {
        if (calls == null) {
            calls = new CallGraph(classes, hierarchy);
        }
        return calls;
    }
}
