package dev.offshoot.core.template;

import dev.offshoot.core.driver.Host;
import dev.offshoot.core.problem.SideBySide;
import dev.offshoot.core.source.Javac;
import dev.offshoot.core.source.SourceFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;

/**
 * Compiles templates in batches. Each shell is written under a new name beside its host, so that a running worker can
 * load it in the host's own package.
 */
final class TemplateCompiler {
    /** Syntax errors hide type errors, which hide flow errors. */
    private static final int MOST_ATTEMPTS = 4;

    private final List<Javac> javacs;
    private final Path shells;
    private final AtomicInteger shellCount = new AtomicInteger();

    TemplateCompiler(List<Javac> javacs, Path shells) {
        this.javacs = javacs;
        this.shells = shells;
    }

    /** By {@link Template#key()}. */
    Map<String, Compiled> compile(Collection<Template> templates) {
        List<SourceFile> files = templates.stream()
                .map(template -> template.host().file())
                .distinct()
                .toList();
        int count = Math.max(1, Math.min(javacs.size(), files.size()));
        Map<String, Compiled> results = new HashMap<>();
        SideBySide.run(
                        count,
                        i -> compile(
                                javacs.get(i),
                                templates.stream()
                                        .filter(template ->
                                                files.indexOf(template.host().file()) % count == i)
                                        .toList()))
                .forEach(results::putAll);
        return results;
    }

    private Map<String, Compiled> compile(Javac javac, List<Template> templates) {
        Map<String, Compiled> results = new HashMap<>();
        List<Template> waiting = new ArrayList<>(templates);
        while (!waiting.isEmpty()) {
            // Two hosts in one file cannot share a compilation: each has a copy of the whole file.
            Map<SourceFile, Host> turn = new HashMap<>();
            waiting.forEach(template -> turn.putIfAbsent(template.host().file(), template.host()));
            Map<Boolean, List<Template>> split = waiting.stream()
                    .collect(Collectors.partitioningBy(template -> turn.containsValue(template.host())));
            compileTogether(javac, split.getOrDefault(true, List.of()), results);
            waiting = split.getOrDefault(false, List.of());
        }
        return results;
    }

    private void compileTogether(Javac javac, List<Template> templates, Map<String, Compiled> results) {
        List<Template> left = new ArrayList<>(templates);
        for (int attempt = 0; attempt < MOST_ATTEMPTS && !left.isEmpty(); attempt++) {
            Map<Javac.Unit, Shell> batch = new LinkedHashMap<>();
            left.stream()
                    .collect(Collectors.groupingBy(Template::host, LinkedHashMap::new, Collectors.toList()))
                    .values()
                    .stream()
                    .map(Shell::new)
                    .forEach(shell -> batch.put(shell.unit(), shell));
            List<Javac.Problem> problems = javac.compile(List.copyOf(batch.keySet()));
            if (problems.isEmpty()) {
                batch.values().forEach(shell -> write(shell, results));
                return;
            }
            Map<String, Set<Integer>> faults = new HashMap<>();
            for (Javac.Problem problem : problems) {
                Objects.requireNonNull(batch.get(problem.unit()))
                        .blame(problem.offset())
                        .forEach(
                                (template, statements) -> faults.computeIfAbsent(template.key(), key -> new TreeSet<>())
                                        .addAll(statements));
            }
            faults.forEach((key, statements) -> results.put(key, new Compiled.Refused(statements)));
            left.removeIf(template -> results.containsKey(template.key()));
        }
        left.forEach(template -> results.put(template.key(), Compiled.Refused.WHOLE));
    }

    private void write(Shell shell, Map<String, Compiled> results) {
        String suffix = "_" + shellCount.getAndIncrement();
        Map<String, byte[]> classes = shell.unit().classes();
        Map<String, String> renamed = new HashMap<>();
        classes.keySet().forEach(name -> renamed.put(name, withSuffix(name, suffix)));
        classes.forEach((name, bytes) -> {
            var writer = new ClassWriter(0);
            new ClassReader(bytes).accept(new ClassRemapper(writer, new SimpleRemapper(Opcodes.ASM9, renamed)), 0);
            Path file = shells.resolve(renamed.get(name) + ".class");
            try {
                Files.createDirectories(file.getParent());
                Files.write(file, writer.toByteArray());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
        for (int i = 0; i < shell.templates().size(); i++) {
            Template template = shell.templates().get(i);
            results.put(
                    template.key(),
                    new Compiled.Method(withSuffix(template.host().className(), suffix), Shell.methodName(i)));
        }
    }

    private static String withSuffix(String className, String suffix) {
        int nested = className.indexOf('$');
        return nested < 0 ? className + suffix : className.substring(0, nested) + suffix + className.substring(nested);
    }
}
