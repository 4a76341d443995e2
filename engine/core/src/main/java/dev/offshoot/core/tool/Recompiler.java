package dev.offshoot.core.tool;

import dev.offshoot.core.project.BuildModule;
import dev.offshoot.core.project.CompiledTests;
import dev.offshoot.core.project.Folders;
import dev.offshoot.core.source.Javac;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Brings an earlier build's classes up to date, with our own javac. That must also make the very bytes of the earlier
 * sources that the build did, which shows that no processor, weaver or option had a hand in them.
 */
final class Recompiler {

    /** A processor may wait for any other annotation. */
    private static final Pattern ANNOTATION = Pattern.compile(
            "@(?!(Override|Deprecated|SuppressWarnings|FunctionalInterface|SafeVarargs|Nullable|NonNull)\\b)([a-z]\\w*\\.)*[A-Z]\\w*");

    private final List<Compilation> compilations;
    private final Path replaced;

    /** The names of the members that have changed so far. */
    private final Set<String> words = new HashSet<>();

    /** @param replaced an empty folder, for the classes as they were */
    Recompiler(List<BuildModule> modules, Path replaced) {
        compilations = Compilation.allIn(modules);
        this.replaced = replaced;
    }

    /**
     * False if only the build can do it. Some classes may then be out of date.
     *
     * @param changed each source with what it was, or empty if it is new
     */
    boolean update(Map<Path, Optional<byte[]>> changed) throws IOException {
        if (!changed.keySet().stream()
                .allMatch(source -> Files.isRegularFile(source, LinkOption.NOFOLLOW_LINKS)
                        && compilations.stream().anyMatch(compilation -> compilation.holds(source)))) {
            return false;
        }
        List<Pending> all = new ArrayList<>();
        for (Compilation compilation : compilations) {
            var pending = new Pending(compilation, changed);
            if (pending.gainsAnAnnotation() || !pending.update()) {
                return false;
            }
            all.add(pending);
        }
        for (Pending pending : all) {
            if (!pending.reproduces()) {
                return false;
            }
        }
        return true;
    }

    private final class Pending {
        private final Compilation compilation;
        private final Map<Path, List<Path>> classFiles;
        private final Map<Path, Optional<byte[]>> edited = new TreeMap<>();
        private final Map<Path, byte[]> sources = new TreeMap<>();
        private Map<String, byte[]> built = Map.of();
        private List<String> options = List.of();

        Pending(Compilation compilation, Map<Path, Optional<byte[]>> changed) throws IOException {
            this.compilation = compilation;
            classFiles = compilation.bySource();
            edited.putAll(changed);
            edited.keySet().removeIf(source -> !compilation.holds(source));
        }

        boolean gainsAnAnnotation() throws IOException {
            boolean isProduct =
                    compilation.classes().equals(compilation.module().classes());
            for (Map.Entry<Path, Optional<byte[]>> source : edited.entrySet()) {
                if (isProduct
                        && !annotationsIn(source.getValue().orElse(new byte[0]))
                                .containsAll(annotationsIn(Files.readAllBytes(source.getKey())))) {
                    return true;
                }
            }
            return false;
        }

        private Set<String> annotationsIn(byte[] source) {
            return ANNOTATION
                    .matcher(new String(source, compilation.module().encoding()))
                    .results()
                    .map(MatchResult::group)
                    .collect(Collectors.toSet());
        }

        /** Whether all the sources that it compiled, as they were, give the classes that were replaced. */
        boolean reproduces() throws IOException {
            Map<Path, byte[]> old = new TreeMap<>();
            sources.forEach((source, now) ->
                    edited.getOrDefault(source, Optional.of(now)).ifPresent(bytes -> old.put(source, bytes)));
            if (old.isEmpty() && !sources.isEmpty() && !classFiles.isEmpty()) {
                Path any = classFiles.keySet().iterator().next();
                old.put(any, Files.readAllBytes(any));
                built = classesOf(old.keySet());
            }
            return sources.isEmpty()
                    || (!built.isEmpty()
                            && compile(old, List.of(replaced))
                                    .filter(ours -> ours.keySet().equals(built.keySet())
                                            && ours.keySet().stream()
                                                    .allMatch(name -> Arrays.equals(ours.get(name), built.get(name))))
                                    .isPresent());
        }

        /** Compiles the edited sources, and those that name a member which changed, until no more does. */
        boolean update() throws IOException {
            Map<String, byte[]> compiled = Map.of();
            while (addNeeded()) {
                if (compiled.isEmpty()) {
                    options = options();
                }
                Optional<Map<String, byte[]>> result = compile(sources, List.of());
                built = classesOf(sources.keySet());
                Outline before = Outline.of(built.values());
                Optional<Set<String>> altered =
                        result.flatMap(after -> before.wordsChangedIn(Outline.of(after.values())));
                if (result.isEmpty() || altered.isEmpty()) {
                    return false;
                }
                compiled = result.get();
                words.addAll(altered.get());
            }
            for (Path source : sources.keySet()) {
                for (Path file : classFiles.getOrDefault(source, List.of())) {
                    Path aside = replaced.resolve(compilation.classes().relativize(file));
                    Files.createDirectories(aside.resolveSibling(".").normalize());
                    Files.move(file, aside, StandardCopyOption.REPLACE_EXISTING);
                }
            }
            for (Map.Entry<String, byte[]> type : compiled.entrySet()) {
                Path file = compilation.classes().resolve(type.getKey() + ".class");
                if (!Folders.holds(compilation.classes(), file)) {
                    return false;
                }
                Files.createDirectories(file.resolveSibling(".").normalize());
                Files.write(file, type.getValue());
                // So that the check of the patch compiles it again, with the build's own options.
                Files.setLastModifiedTime(file, FileTime.fromMillis(0));
            }
            return true;
        }

        private boolean addNeeded() throws IOException {
            int before = sources.size();
            for (Path source : edited.keySet()) {
                sources.put(source, Files.readAllBytes(source));
            }
            var naming = Pattern.compile(
                    words.stream().map(Pattern::quote).collect(Collectors.joining("|", "\\b(", ")\\b")));
            for (Path source : words.isEmpty() ? Set.<Path>of() : classFiles.keySet()) {
                byte[] bytes = Files.readAllBytes(source);
                String text = new String(bytes, compilation.module().encoding());
                if (words.stream().anyMatch(text::contains)
                        && naming.matcher(text).find()) {
                    sources.put(source, bytes);
                }
            }
            return sources.size() > before;
        }

        private Map<String, byte[]> classesOf(Set<Path> some) throws IOException {
            Map<String, byte[]> classes = new TreeMap<>();
            for (Path source : some) {
                for (Path file : classFiles.getOrDefault(source, List.of())) {
                    byte[] bytes = Files.readAllBytes(file);
                    classes.put(new ClassReader(bytes).getClassName(), bytes);
                }
            }
            return classes;
        }

        private Optional<Map<String, byte[]>> compile(Map<Path, byte[]> texts, List<Path> inFront) {
            List<Javac.Unit> units = new ArrayList<>();
            texts.forEach((source, bytes) -> units.add(new Javac.Unit(
                    source.getFileName().toString(),
                    new String(bytes, compilation.module().encoding()))));
            // Such a source may compile without its processor, and lack half of its members.
            if (units.stream().anyMatch(unit -> unit.getCharContent(true).contains("lombok."))) {
                return Optional.empty();
            }
            try (var javac = Javac.exactly(
                    Stream.concat(inFront.stream(), compilation.module().testClassPath().stream())
                            .toList(),
                    options)) {
                Map<String, byte[]> classes = new TreeMap<>();
                boolean compiles = javac.compile(units).isEmpty();
                units.forEach(unit -> classes.putAll(unit.classes()));
                return Optional.of(classes).filter(any -> compiles);
            }
        }

        /** As the build's classes show them. */
        private List<String> options() throws IOException {
            int release = compilation.module().testLanguageLevel();
            for (Path file : classFiles.values().stream().flatMap(List::stream).toList()) {
                var type = new ClassNode();
                new ClassReader(Files.readAllBytes(file)).accept(type, ClassReader.SKIP_CODE);
                release = (type.version & 0xFFFF) - CompiledTests.VERSION_OF_RELEASE_0;
                Optional<MethodNode> telling = type.methods.stream()
                        .filter(method -> method.name.matches("\\w+")
                                && !method.name.equals("valueOf")
                                && !method.desc.startsWith("()"))
                        .findFirst();
                if (telling.isPresent()) {
                    return optionsFor(release, telling.get().parameters != null);
                }
            }
            return optionsFor(release, false);
        }
    }

    private static List<String> optionsFor(int release, boolean parameters) {
        return Stream.concat(
                        Stream.of("-g", "-proc:none", "-nowarn", "-source", "" + release, "-target", "" + release),
                        parameters ? Stream.of("-parameters") : Stream.of())
                .toList();
    }
}
