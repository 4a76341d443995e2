package dev.offshoot.core.seed;

import dev.offshoot.core.bytecode.ClassNames;
import dev.offshoot.core.bytecode.Program;
import dev.offshoot.core.driver.Host;
import dev.offshoot.core.project.BuildModule;
import dev.offshoot.model.Framework;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;

/** One module's compiled tests: their frameworks, their parents, and which product classes they can reach. */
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
    private final Program product;
    private final Map<String, Set<String>> references = new HashMap<>();

    public TestClasses(BuildModule module, Program product) {
        this.module = module;
        this.tests = Program.of(List.of(module.testClasses()));
        this.product = product;
    }

    public BuildModule module() {
        return module;
    }

    /**
     * The classes that the build runs: those named for a changed class, then by the references between them and one. Those
     * with no such path come last, since only reflection can take them there.
     */
    public List<String> nearestFirst(Set<String> changedClasses) {
        Map<String, Integer> hops = new HashMap<>();
        module.testJvm().testClasses().stream()
                .filter(name -> !needsAContainer(name))
                .forEach(name -> hops.put(
                        name,
                        changedClasses.stream().anyMatch(changed -> Host.isNamedFor(name, changed))
                                ? 0
                                : hops(name, changedClasses)));
        return hops.keySet().stream()
                .sorted(Comparator.<String, Integer>comparing(hops::get).thenComparing(Comparator.naturalOrder()))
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
        Set<String> seen = new HashSet<>();
        Deque<String> waiting = new ArrayDeque<>(List.of(testClass.replace('.', '/')));
        while (!waiting.isEmpty()) {
            String name = waiting.pop();
            if (library.matcher(name).matches()) {
                return true;
            }
            if (tests.classNamed(name).isPresent()) {
                referencesOf(name).stream().filter(seen::add).forEach(waiting::add);
            }
        }
        return false;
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

    private int hops(String testClass, Set<String> targets) {
        Set<String> seen = new HashSet<>(Set.of(testClass.replace('.', '/')));
        Set<String> front = Set.copyOf(seen);
        for (int hops = 0; !front.isEmpty(); hops++) {
            if (!Collections.disjoint(front, targets)) {
                return hops;
            }
            front = front.stream()
                    .flatMap(name -> referencesOf(name).stream())
                    .filter(seen::add)
                    .collect(Collectors.toSet());
        }
        return Integer.MAX_VALUE;
    }

    private Set<String> referencesOf(String name) {
        return references.computeIfAbsent(name, key -> {
            Set<String> found = new HashSet<>();
            tests.classNamed(key)
                    .or(() -> product.classNamed(key))
                    .ifPresent(type -> type.accept(new ClassRemapper(new ClassNode(), new Remapper(Opcodes.ASM9) {
                        @Override
                        public String map(String internalName) {
                            found.add(internalName);
                            return internalName;
                        }
                    })));
            return found;
        });
    }

    private static Stream<AnnotationNode> annotations(@Nullable List<AnnotationNode> annotations) {
        return annotations == null ? Stream.of() : annotations.stream();
    }
}
