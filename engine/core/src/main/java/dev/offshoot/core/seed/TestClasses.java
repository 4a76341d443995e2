package dev.offshoot.core.seed;

import dev.offshoot.core.bytecode.ClassNames;
import dev.offshoot.core.bytecode.Pool;
import dev.offshoot.core.bytecode.Program;
import dev.offshoot.core.cache.Digest;
import dev.offshoot.core.project.BuildModule;
import dev.offshoot.model.Framework;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;

/** One module's compiled tests: their frameworks, their parents, and what they name. */
public final class TestClasses {
    private static final Pattern RUNS_EACH_TEST_MANY_TIMES =
            Pattern.compile(".*(Parameterized|Theories|Suite|Enclosed).*");

    private static final Pattern CONTAINER =
            Pattern.compile("(org/testcontainers|org/springframework/boot/(testcontainers|docker)"
                    + "|com/github/dockerjava|com/palantir/docker|com/spotify/docker|org/jboss/arquillian)/.*");
    private static final Pattern SPRING_CONTEXT =
            Pattern.compile("org/springframework/(boot/(.*/)?test|test/context)/.*");

    private final BuildModule module;
    private final Program tests;
    private final Map<String, Boolean> verdicts = new HashMap<>();
    private final Map<String, Set<String>> references = new HashMap<>();

    public TestClasses(BuildModule module) {
        this.module = module;
        this.tests = Program.of(List.of(module.testClasses()));
    }

    public BuildModule module() {
        return module;
    }

    /** The classes that the build runs and Offshoot may. */
    List<String> runnable() {
        return module.testJvm().testClasses().stream()
                .filter(name -> !needsAContainer(name))
                .toList();
    }

    /** The classes that the build runs and Offshoot does not, since they start a container. */
    public List<String> passedOver() {
        return module.testJvm().testClasses().stream()
                .filter(this::needsAContainer)
                .toList();
    }

    public boolean startsASpringContext(String testClass) {
        return uses(ClassNames.topLevel(testClass), SPRING_CONTEXT);
    }

    private boolean needsAContainer(String testClass) {
        return uses(testClass, CONTAINER);
    }

    /** By itself, or through the other test classes that it names. */
    private boolean uses(String testClass, Pattern library) {
        return helpersOf(testClass).stream()
                .anyMatch(name -> verdicts.computeIfAbsent(
                        library.pattern() + name,
                        key -> referencesOf(name).stream().anyMatch(library.asMatchPredicate())));
    }

    /** Changes when a test class does, or another test class that it leads to. */
    String digestOf(String testClass) {
        return Digest.of(helpersOf(testClass).stream().map(tests::digestOf));
    }

    /** The class, and the test classes that it names, however indirectly. */
    private Set<String> helpersOf(String testClass) {
        Set<String> seen = new TreeSet<>();
        Deque<String> waiting = new ArrayDeque<>(List.of(testClass.replace('.', '/')));
        while (!waiting.isEmpty()) {
            String name = waiting.pop();
            if (tests.classNamed(name).isPresent() && seen.add(name)) {
                waiting.addAll(referencesOf(name));
            }
        }
        return seen;
    }

    /** Whether a test class, or one that it extends, names a class. */
    public boolean mentions(String testClass, String internalName) {
        return lineage(testClass).stream()
                .anyMatch(type -> referencesOf(type.name).contains(internalName));
    }

    /** The class and the test classes that it extends, nearest first. */
    List<ClassNode> lineage(String className) {
        List<ClassNode> lineage = new ArrayList<>();
        for (ClassNode type = tests.classNamed(className.replace('.', '/')).orElse(null);
                type != null;
                type = tests.classNamed(type.superName).orElse(null)) {
            lineage.add(type);
        }
        return lineage;
    }

    /** Empty where a new test would not run exactly once: in a class that others extend, or that runs in rows. */
    Optional<Framework> frameworkOfHost(String className) {
        List<ClassNode> lineage = lineage(className);
        if (lineage.isEmpty()
                || !tests.subtypesOf(lineage.get(0).name).stream().allMatch(lineage.get(0).name::equals)
                || lineage.stream()
                        .flatMap(type -> annotations(type.visibleAnnotations))
                        .anyMatch(annotation -> RUNS_EACH_TEST_MANY_TIMES
                                .matcher(annotation.desc + annotation.values)
                                .matches())) {
            return Optional.empty();
        }
        if (lineage.get(lineage.size() - 1).superName.equals("junit/framework/TestCase")) {
            return Optional.of(Framework.JUNIT3);
        }
        List<String> marks = lineage.stream()
                .flatMap(type -> Stream.concat(
                        annotations(type.visibleAnnotations),
                        type.methods.stream().flatMap(method -> annotations(method.visibleAnnotations))))
                .map(annotation -> annotation.desc)
                .toList();
        if (marks.contains("Lorg/testng/annotations/Test;")) {
            return Optional.of(Framework.TESTNG).filter(found -> !marks.contains("Lorg/testng/annotations/Factory;"));
        }
        return marks.stream()
                .filter(mark -> mark.matches("Lorg/junit/(jupiter/.*)?Test;"))
                .map(mark -> mark.contains("jupiter") ? Framework.JUPITER : Framework.JUNIT4)
                .findFirst();
    }

    private Set<String> referencesOf(String testClass) {
        return references.computeIfAbsent(testClass, name -> Pool.namesIn(Pool.textsOf(tests.bytesOf(name))));
    }

    private static Stream<AnnotationNode> annotations(@Nullable List<AnnotationNode> annotations) {
        return annotations == null ? Stream.of() : annotations.stream();
    }
}
