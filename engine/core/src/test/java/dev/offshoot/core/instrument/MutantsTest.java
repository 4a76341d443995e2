package dev.offshoot.core.instrument;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.goal.Goal;
import dev.offshoot.core.goal.Subject;
import dev.offshoot.worker.probe.Mutants;
import dev.offshoot.worker.probe.Probes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodNode;
import org.pitest.classinfo.ClassName;
import org.pitest.mutationtest.engine.MutationDetails;
import org.pitest.mutationtest.engine.gregor.GregorMutater;
import org.pitest.mutationtest.engine.gregor.config.Mutator;

class MutantsTest {
    private static final List<String> PITS_DEFAULTS = List.of(
            "CONDITIONALS_BOUNDARY",
            "INCREMENTS",
            "INVERT_NEGS",
            "MATH",
            "NEGATE_CONDITIONALS",
            "VOID_METHOD_CALLS",
            "EMPTY_RETURNS",
            "FALSE_RETURNS",
            "TRUE_RETURNS",
            "NULL_RETURNS",
            "PRIMITIVE_RETURNS");

    @TempDir
    Path root;

    @AfterEach
    void switchOff() {
        Mutants.switchOn(Mutants.NONE);
    }

    @Test
    void theMutantsBehaveAsPitsDo() throws Exception {
        Subject subject = Subject.fixture(root, "Mutable").withMutants();
        byte[] bytes = subject.program().bytesOf("Mutable");
        List<String> original = behaviour(new Loaded(Map.of("Mutable", bytes)), subject);
        var gregor = new GregorMutater(
                name -> name.equals("Mutable") ? Optional.of(bytes) : bytesOfJdk(name),
                method -> true,
                Mutator.fromStrings(PITS_DEFAULTS));
        Set<List<String>> theirs = new HashSet<>(Set.of(original));
        for (MutationDetails mutant : gregor.findMutations(ClassName.fromString("Mutable"))) {
            theirs.add(behaviour(
                    new Loaded(
                            Map.of("Mutable", gregor.getMutation(mutant.getId()).getBytes())),
                    subject));
        }

        Loaded overlay = Loaded.overlay(subject);
        Set<List<String>> ours = new HashSet<>(Set.of(behaviour(overlay, subject)));
        assertThat(ours).as("with none switched on").containsExactly(original);
        for (Goal mutant : subject.goals().all().stream().filter(Goal::isMutant).toList()) {
            Mutants.switchOn(mutant.index());
            ours.add(behaviour(overlay, subject));
        }

        assertThat(ours).hasSizeGreaterThan(50).containsExactlyInAnyOrderElementsOf(theirs);
    }

    @Test
    void aBoundaryIsCoveredOnlyOnItAndIsNearerTheNearerTheInput() throws Exception {
        Subject subject = Subject.compiled(
                        root,
                        "src/Limit.java",
                        "public class Limit { public static boolean over(long n) { return n > 900; } }")
                .withMutants();
        int boundary = subject.goals().all().stream()
                .filter(goal -> goal.description().contains("boundary"))
                .findFirst()
                .orElseThrow()
                .index();
        Loaded overlay = Loaded.overlay(subject);
        List<Float> distances = new ArrayList<>();
        for (long input : new long[] {5, 800, 901, 900}) {
            Probes.reset();
            overlay.call("Limit", "over", input);
            distances.add(Probes.distances()[boundary]);
        }

        assertThat(distances)
                .isSortedAccordingTo(Comparator.reverseOrder())
                .doesNotHaveDuplicates()
                .endsWith(0f);
    }

    @Test
    void everyKindOfStatementStillVerifiesAndRunsAsBefore() throws Exception {
        Subject subject = Subject.fixture(root, "Constructs");
        List<String> before = behaviour(Loaded.overlay(subject), subject, "Constructs");

        assertThat(behaviour(Loaded.overlay(subject.withMutants()), subject, "Constructs"))
                .isNotEmpty()
                .isEqualTo(before);
    }

    private static List<String> behaviour(Loaded classes, Subject subject) throws ReflectiveOperationException {
        return behaviour(classes, subject, "Mutable");
    }

    private static List<String> behaviour(Loaded classes, Subject subject, String className)
            throws ReflectiveOperationException {
        List<String> results = new ArrayList<>();
        for (MethodNode method : subject.program().classNamed(className).orElseThrow().methods) {
            for (int n = className.equals("Mutable") ? -3 : 0;
                    n <= 9 && method.access == (Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC);
                    n++) {
                results.add(method.name + " " + classes.call(className, method.name, n));
            }
        }
        return results;
    }

    private static Optional<byte[]> bytesOfJdk(String name) {
        try (var in = ClassLoader.getSystemResourceAsStream(name.replace('.', '/') + ".class")) {
            return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
