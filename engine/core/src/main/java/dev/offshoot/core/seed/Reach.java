package dev.offshoot.core.seed;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.offshoot.core.bytecode.Pool;
import dev.offshoot.core.bytecode.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Which classes may lead to which, by their code and by the common kinds of reflection: a name in a string or a resource,
 * a class loaded from the loader's own package or one that it names, and a scan for annotations.
 */
final class Reach {
    private static final String CLASS = ".class";
    private static final long LARGEST_RESOURCE = 1 << 20;
    private static final Pattern DOTTED_NAME = Pattern.compile("[\\w$]++(?:\\.[\\w$]++)++");

    /** Nobody scans for these. */
    private static final Pattern ONLY_DOCUMENTS =
            Pattern.compile("L(java/lang|javax/annotation/(concurrent|Param)|kotlin"
                    + "|org/(jspecify|apiguardian|checkerframework)|com/google/errorprone|net/jcip).*");

    private static final Pattern STEPS = Pattern.compile("L(io/cucumber|cucumber/api|org/jbehave)/.*");

    private final Program product;
    private final boolean hasJarsOfItsOwn;
    private final Set<Path> stepClasses = new HashSet<>();

    /** By internal name. */
    private final Map<String, Path> classes = new HashMap<>();

    /** By file name, with and without its ending. */
    private final Map<String, List<Path>> resources = new HashMap<>();

    private final Map<String, List<Path>> packages = new HashMap<>();
    private final Map<Path, Set<Path>> users = new HashMap<>();

    /** Reads the folders of a class path. A jar below the root may lead anywhere. */
    Reach(List<Path> classPath, Path root, Program product) throws IOException {
        this.product = product;
        hasJarsOfItsOwn = classPath.stream().anyMatch(entry -> entry.startsWith(root) && Files.isRegularFile(entry));
        List<Path> others = new ArrayList<>();
        for (Path folder : classPath.stream().filter(Files::isDirectory).toList()) {
            try (Stream<Path> files = Files.find(folder, Integer.MAX_VALUE, (path, about) -> about.isRegularFile())) {
                files.forEach(file -> index(folder.relativize(file).toString().replace('\\', '/'), file, others));
            }
        }
        for (Map.Entry<String, Path> type : classes.entrySet()) {
            List<String> texts = Pool.textsOf(Files.readAllBytes(type.getValue()));
            link(type.getValue(), usedBy(type.getKey(), texts));
            if (texts.stream()
                    .anyMatch(
                            text -> text.startsWith("L") && STEPS.matcher(text).matches())) {
                stepClasses.add(type.getValue());
            }
        }
        for (Path resource : others) {
            if (Files.size(resource) <= LARGEST_RESOURCE) {
                link(
                        resource,
                        DOTTED_NAME
                                .matcher(Files.readString(resource, ISO_8859_1))
                                .results()
                                .flatMap(name -> classNamed(name.group())));
            }
        }
    }

    /**
     * How many steps lead from each class to one of these, by internal name. One with no way there is left out, unless
     * a framework may find its own way: then it is farthest.
     */
    Map<String, Integer> stepsTo(Set<String> targets) {
        Map<Path, Integer> steps = new HashMap<>();
        List<Path> front = targets.stream().flatMap(this::classNamed).toList();
        for (int step = 0; !front.isEmpty(); step++) {
            for (Path file : front) {
                steps.put(file, step);
            }
            front = front.stream()
                    .flatMap(file -> users.getOrDefault(file, Set.of()).stream())
                    .filter(user -> !steps.containsKey(user))
                    .distinct()
                    .toList();
        }
        boolean open = hasJarsOfItsOwn
                || steps.keySet().stream().anyMatch(stepClasses::contains)
                || steps.keySet().stream().anyMatch(this::isReadByAFramework)
                || classes.entrySet().stream()
                        .anyMatch(type -> steps.containsKey(type.getValue()) && mayBeScannedFor(type.getKey()));
        Map<String, Integer> byName = new HashMap<>();
        classes.forEach((name, file) -> {
            if (open || steps.containsKey(file)) {
                byName.put(name, steps.getOrDefault(file, Integer.MAX_VALUE));
            }
        });
        return byName;
    }

    private void index(String name, Path file, List<Path> others) {
        if (name.endsWith(CLASS)) {
            classes.putIfAbsent(name.substring(0, name.length() - CLASS.length()), file);
            packages.computeIfAbsent(packageOf(name), key -> new ArrayList<>()).add(file);
        } else if (!name.endsWith(".java")) {
            others.add(file);
            String last = lastPartOf(name);
            Stream.of(last, last.replaceFirst("\\.\\w*$", ""))
                    .forEach(key -> resources
                            .computeIfAbsent(key, any -> new ArrayList<>())
                            .add(file));
        }
    }

    private Stream<Path> usedBy(String className, List<String> texts) {
        Set<String> names = Pool.namesIn(texts);
        boolean loads = names.contains("loadClass") || (names.contains("forName") && names.contains("java/lang/Class"));
        Stream<Path> loadable = loads ? inPackagesKnownTo(className, texts) : Stream.of();
        return Stream.of(
                        names.stream().flatMap(this::classNamed),
                        texts.stream().flatMap(text -> resources.getOrDefault(lastPartOf(text), List.of()).stream()),
                        loadable)
                .flatMap(Function.identity());
    }

    /** A text with dots is a string, not a reference, and may be the start of a class's name. */
    private Stream<Path> inPackagesKnownTo(String className, List<String> texts) {
        Stream<String> named = texts.stream()
                .filter(text -> text.indexOf('.') > 0)
                .map(text -> text.replace('.', '/'))
                .flatMap(name -> Stream.of(name, packageOf(name)));
        return Stream.concat(Stream.of(packageOf(className)), named)
                .flatMap(name -> packages.getOrDefault(name, List.of()).stream());
    }

    private void link(Path user, Stream<Path> used) {
        used.forEach(file -> users.computeIfAbsent(file, key -> new HashSet<>()).add(user));
    }

    private Stream<Path> classNamed(String name) {
        return Stream.ofNullable(classes.get(name.replace('.', '/')));
    }

    /** A resource that no class names, or one in a place that libraries look in. */
    private boolean isReadByAFramework(Path file) {
        String name = file.toString();
        return !name.endsWith(CLASS) && (!users.containsKey(file) || name.contains("META-INF"));
    }

    private boolean mayBeScannedFor(String className) {
        return product.classNamed(className).stream()
                .flatMap(type -> Stream.ofNullable(type.visibleAnnotations))
                .flatMap(List::stream)
                .anyMatch(annotation -> !ONLY_DOCUMENTS.matcher(annotation.desc).matches());
    }

    private static String packageOf(String name) {
        return name.substring(0, Math.max(0, name.lastIndexOf('/')));
    }

    private static String lastPartOf(String name) {
        return name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf(':')) + 1);
    }
}
