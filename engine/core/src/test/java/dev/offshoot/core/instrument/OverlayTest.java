package dev.offshoot.core.instrument;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.bytecode.MethodRef;
import dev.offshoot.core.goal.Goal;
import dev.offshoot.core.goal.Subject;
import dev.offshoot.core.goal.Subroutines;
import dev.offshoot.core.sandbox.Jars;
import dev.offshoot.worker.probe.Fuel;
import dev.offshoot.worker.probe.OutOfFuel;
import dev.offshoot.worker.probe.Probes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jacoco.core.instr.Instrumenter;
import org.jacoco.core.runtime.LoggerRuntime;
import org.jacoco.core.runtime.RuntimeData;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

class OverlayTest {
    @TempDir
    Path root;

    @AfterEach
    void refuel() {
        Fuel.unlimited();
    }

    @Test
    void everyRunCoversWhatItCoversUnderJacoco() throws Exception {
        assertRunsAsUnderJacoco(Subject.fixture(root, "Constructs"), "Constructs");
    }

    @Test
    void codeFromEclipsesCompilerCoversWhatItCoversUnderJacoco() throws Exception {
        assertRunsAsUnderJacoco(Subject.eclipseFixture(root, "Constructs"), "Constructs");
    }

    @Test
    void subroutinesCoverWhatTheyCoverUnderJacoco() throws Exception {
        assertRunsAsUnderJacoco(Subroutines.subject(root), "Old");
    }

    private static void assertRunsAsUnderJacoco(Subject subject, String className) throws Exception {
        LoggerRuntime runtime = new LoggerRuntime();
        RuntimeData data = new RuntimeData();
        runtime.startup(data);
        try {
            Map<String, byte[]> classes = new HashMap<>();
            for (ClassNode type : subject.program().classes()) {
                byte[] bytes = subject.program().bytesOf(type.name);
                classes.put(type.name, new Instrumenter(runtime).instrument(bytes, type.name));
            }
            Loaded theirs = new Loaded(classes);
            Loaded ours = Loaded.overlay(subject);
            for (MethodNode method : subject.program().classNamed(className).orElseThrow().methods) {
                for (int n = 0; n <= 5 && method.access == (Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC); n++) {
                    Probes.reset();
                    data.reset();
                    assertThat(String.valueOf(ours.call(className, method.name, n)))
                            .isEqualTo(String.valueOf(theirs.call(className, method.name, n)));
                    Map<String, boolean[]> probes = new HashMap<>();
                    data.collect(fired -> probes.put(fired.getName(), fired.getProbes()), session -> {}, false);
                    assertThat(Probes.covered())
                            .as("%s(%d)", method.name, n)
                            .isEqualTo(subject.goals().coveredBy(probes));
                    assertDistancesMatchCoverage();
                }
            }
        } finally {
            runtime.shutdown();
        }
    }

    private static void assertDistancesMatchCoverage() {
        BitSet atZero = new BitSet();
        float[] distances = Probes.distances();
        for (int goal = 0; goal < Probes.goalCount(); goal++) {
            atZero.set(goal, !(distances[goal] > 0));
        }
        assertThat(atZero).isEqualTo(Probes.covered());
        assertThat(Probes.coveredCount()).isEqualTo(atZero.cardinality());
    }

    @Test
    void everyClassOfARealLibraryVerifiesAndGainsNoMember() throws IOException, ClassNotFoundException {
        Subject subject = Subject.unpacked(root, Jars.of(ClassNode.class), "org");
        Loaded loaded = Loaded.overlay(subject);
        assertThat(subject.program().classes()).hasSizeGreaterThan(30);
        for (ClassNode type : subject.program().classes()) {
            Class<?> verified = Class.forName(type.name.replace('/', '.'), true, loaded);
            assertThat(verified.getDeclaredFields()).hasSameSizeAs(type.fields);
            assertThat(verified.getDeclaredMethods().length)
                    .isEqualTo(type.methods.stream()
                            .filter(method -> !method.name.startsWith("<"))
                            .count());
        }
    }

    @Test
    void methodsAreMarkedAsEnteredEvenWithNoGoals() throws IOException, ReflectiveOperationException {
        Subject subject = Subject.fixture(root, "Paths");
        BitSet all = new BitSet();
        all.set(0, subject.goals().all().size());
        Overlay overlay = Overlay.write(subject.program(), subject.goals().without(all), root.resolve("overlay"));
        Loaded.overlay(subject, root.resolve("overlay")).call("Paths", "nested", 1, 1);
        assertThat(Probes.enteredMethods().stream().mapToObj(overlay.methods()::get))
                .extracting(MethodRef::name)
                .containsExactly("nested", "<clinit>");
        assertThat(Probes.distances()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"loop", "recursion", "swallowing"})
    void aRunawayRunsOutOfFuel(String method) throws IOException, ReflectiveOperationException {
        Loaded loaded = Loaded.overlay(Subject.fixture(root, "Runaways"));
        Fuel.fill(1_000);
        assertThat(loaded.call("Runaways", method, 99)).isEqualTo(OutOfFuel.class);
        assertThat(Fuel.exhausted()).isTrue();
    }

    @Test
    void whatAStaticInitialiserCallsNeverRunsOutOfFuel() throws IOException, ReflectiveOperationException {
        Loaded loaded = Loaded.overlay(Subject.fixture(root, "Runaways"));
        Fuel.fill(1_000);
        assertThat(loaded.call("Runaways", "slowStart", 900)).isEqualTo(0);
        assertThat(Fuel.exhausted()).isFalse();
    }

    @Test
    void aMethodNearTheSizeLimitStepsDownWithoutHarmingItsNeighbours()
            throws IOException, ReflectiveOperationException {
        String test = "if (n == 1000) n++;\n";
        String source = """
                public class Large {
                    public static int farJump(int n) { if (n > 0) { %s } return n; }
                    public static int tooLarge(int n) { while (n < 0) n--; %s return n; }
                    public static int full(int n) { %s return n; }
                    public static int small(int n) { return n; } // small
                }
                """.formatted(test.repeat(1_500), test.repeat(6_000), test.repeat(6_553));
        Subject subject = Subject.compiled(root, "src/Large.java", source);
        Overlay overlay = Overlay.write(subject.program(), subject.goals(), root.resolve("overlay"));
        Loaded loaded = Loaded.overlay(subject, root.resolve("overlay"));

        assertThat(overlay.unmeasured()).extracting(MethodRef::name).containsExactlyInAnyOrder("tooLarge", "full");
        for (String method : List.of("farJump", "tooLarge", "full", "small")) {
            assertThat(loaded.call("Large", method, 1_000)).isEqualTo(method.equals("small") ? 1_000 : 1_001);
        }
        assertThat(Probes.covered().stream().mapToObj(subject.goals().all()::get))
                .extracting(Goal::method)
                .extracting(MethodRef::name)
                .containsOnly("farJump", "small");
        Fuel.fill(100);
        assertThat(loaded.call("Large", "tooLarge", -1)).isEqualTo(OutOfFuel.class);
    }
}
