package dev.offshoot.core.execution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.offshoot.core.Fuzzing;
import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.problem.OffshootException;
import dev.offshoot.model.Framework;
import dev.offshoot.worker.EnumValue;
import dev.offshoot.worker.wire.Encoder;
import dev.offshoot.worker.wire.Ending;
import dev.offshoot.worker.wire.Inbox;
import dev.offshoot.worker.wire.Message;
import dev.offshoot.worker.wire.Shape;
import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever a worker says, a request ends with answers that the engine can use, and with no JVM left. */
@AddLifecycleHook(Fuzzing.class)
class ProtocolPropertiesTest {
    private static final int STATEMENTS = 4;
    private static final int MAX_RUNS = 5;
    private static final List<Object> VALUES = List.of(1, "a", new EnumValue(0, 2));
    private static final Candidate START = new Candidate("Shell", Framework.JUPITER, "template", VALUES, STATEMENTS);
    private static final Probe PROBE = new Probe(START, new BitSet(), new BitSet(), MAX_RUNS);
    private static final List<Message> KINDS = List.of(Message.values());
    private static final Encoder DONE = Encoder.of(Message.DONE);
    private static final Encoder ALIVE = Encoder.of(Message.ALIVE);
    private static final Bounds TIGHT = new Bounds(Duration.ofSeconds(5), Duration.ofMillis(100), 100_000);

    @Provide
    Arbitrary<byte[]> explorations() {
        return spoiled(exploring());
    }

    @Provide
    Arbitrary<byte[]> testRuns() {
        Encoder started = Encoder.of(Message.TEST_STARTED).text("A").text("a").integer(0);
        Encoder finished = Encoder.of(Message.CLASS_FINISHED);
        return spoiled(List.of(testRun(""), started, testRun("a"), testRun(""), finished, testRun(""), finished, DONE));
    }

    @Provide
    Arbitrary<byte[]> screenings() {
        Encoder screened = Encoder.of(Message.SCREENED).flag(false);
        return spoiled(List.of(ALIVE, screened, screened, DONE));
    }

    @Property(tries = 60)
    void everyProbeGetsAnExplorationThatFitsIt(@ForAll("explorations") byte[] script) {
        assertThat(ask(afterReady(new ByteArrayInputStream(script)), ProtocolPropertiesTest::explore))
                .hasSize(2)
                .allSatisfy(exploration -> {
                    assertThat(exploration.runs()).isBetween(0, MAX_RUNS);
                    assertThat(exploration.first().values()).isEqualTo(VALUES);
                    assertFits(exploration.first());
                    exploration.improvements().forEach(ProtocolPropertiesTest::assertFits);
                });
    }

    @Property(tries = 40)
    void everyTestRunFitsTheGoals(@ForAll("testRuns") byte[] script) {
        assertThat(ask(afterReady(new ByteArrayInputStream(script)), ProtocolPropertiesTest::runTests))
                .allSatisfy(run -> {
                    assertFitsTheGoals(run.distances(), run.covered());
                    assertThat(run.time().isNegative()).isFalse();
                });
    }

    @Property(tries = 25)
    void onlyTheMutantsThatWereAskedForAreScreened(@ForAll("screenings") byte[] script) {
        Map<Integer, Boolean> killed = ask(
                afterReady(new ByteArrayInputStream(script)),
                worker -> worker.screen(Map.of(1, List.of(), 2, List.of()), Deadline.never()));

        assertThat(killed.keySet()).isSubsetOf(1, 2);
    }

    @Test
    void aSoundWorkerIsBelievedThoughItReadsNothing() {
        Scripted jvms = afterReady(Scripted.saying(exploring().toArray(Encoder[]::new)));

        assertThat(ask(jvms, ProtocolPropertiesTest::explore))
                .hasSize(2)
                .allMatch(exploration -> exploration.improvements().size() == 1);
        assertThat(jvms.started()).hasSize(1);
    }

    @Test
    void aResultNestedWithoutEndLosesItsProbeAlone() {
        var nested = new Encoder();
        for (int depth = 0; depth < 50_000; depth++) {
            sequenceOf(1, nested);
        }
        Scripted jvms = afterReady(Scripted.saying(Encoder.of(Message.FIRST).append(outcome(nested))));

        assertThat(ask(jvms, ProtocolPropertiesTest::explore))
                .extracting(Exploration::runs)
                .containsExactly(1, 0);
        assertThat(jvms.started()).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 2, Integer.MAX_VALUE})
    void aWorkerThatCountsOtherGoalsDoesNotStart(int goals) {
        Scripted jvms = Scripted.once(Scripted.saying(Encoder.of(Message.READY).integer(goals)));

        assertThatThrownBy(() -> ask(jvms, ProtocolPropertiesTest::explore))
                .isInstanceOf(OffshootException.class)
                .hasMessageContaining("count of goals");
    }

    @Test
    @Timeout(20)
    void aWorkerThatTalksAndIsNeverReadyDoesNotStart() {
        var bounds = new Bounds(Duration.ofMillis(100), TIGHT.part(), TIGHT.bytes());

        assertThatThrownBy(() -> ask(Scripted.once(endless(ALIVE)), bounds, ProtocolPropertiesTest::explore))
                .hasMessageContaining("does not start");
    }

    @Test
    @Timeout(20)
    void aWorkerThatIsAliveAndNothingElseLosesItsClass() {
        assertThat(ask(afterReady(endless(ALIVE)), TIGHT, ProtocolPropertiesTest::runTests))
                .first()
                .matches(run -> run.className().equals("A") && !run.passed());
    }

    @Test
    @Timeout(20)
    void testRunsWithoutEndAreCutOff() {
        var bounds = new Bounds(TIGHT.startUp(), Bounds.USUAL.part(), TIGHT.bytes());

        assertThat(ask(afterReady(endless(testRun("a"))), bounds, ProtocolPropertiesTest::runTests))
                .hasSizeBetween(100, 1_000);
    }

    @Test
    void workersThatRetireAtOnceDoNotFollowEachOtherForGood() {
        var jvms = new Scripted(() -> Scripted.saying(Scripted.ready(), Encoder.of(Message.RETIRING)));

        assertThat(ask(jvms, ProtocolPropertiesTest::explore))
                .allMatch(exploration -> exploration.first().status() == Status.LOST);
        assertThat(jvms.started()).hasSize(2);
    }

    @Test
    void aWorkerThatNobodyListensToHasToWait() throws InterruptedException {
        var reader = new CompletableFuture<Thread>();
        var said = new AtomicLong();
        var flood = new FilterInputStream(endless(new Encoder().append(new byte[1 << 20]))) {
            @Override
            public int read(byte[] target, int offset, int length) throws IOException {
                reader.complete(Thread.currentThread());
                int count = super.read(target, offset, length);
                return said.addAndGet(count) > 2L * Inbox.LARGEST_MESSAGE ? -1 : count;
            }
        };
        WorkerJvm jvm = new Launch(Scripted.once(flood).workers(), false).start();
        try (jvm) {
            while (reader.join().isAlive()
                    && (said.get() < Inbox.LARGEST_MESSAGE || reader.join().getState() != Thread.State.WAITING)) {
                Thread.sleep(10);
            }
            assertThat(reader.join().isAlive()).isTrue();
        }
        reader.join().join(5_000);
        assertThat(reader.join().isAlive()).isFalse();
    }

    private static List<Exploration> explore(Worker worker) {
        return worker.explore(
                List.of(PROBE, PROBE), Outcomes.unreached(Scripted.GOALS), List.of(), 0, Deadline.never());
    }

    private static List<TestRun> runTests(Worker worker) {
        return worker.runTests(List.of("A", "B"), Deadline.never());
    }

    private static <T> T ask(Scripted jvms, Function<Worker, T> request) {
        return Fuzzing.bounded(() -> ask(jvms, Bounds.USUAL, request));
    }

    private static <T> T ask(Scripted jvms, Bounds bounds, Function<Worker, T> request) {
        try (Worker worker = new RestartingWorker(new Launch(jvms.workers(), false), bounds)) {
            return request.apply(worker);
        } finally {
            assertThat(jvms.started()).noneMatch(Process::isAlive);
        }
    }

    private static void assertFits(Outcome outcome) {
        assertFitsTheGoals(outcome.distances(), outcome.covered());
        assertThat(outcome.values()).hasExactlyElementsOfTypes(Integer.class, String.class, EnumValue.class);
        assertThat(((EnumValue) outcome.values().get(2)).count()).isEqualTo(2);
        assertThat(outcome.lastStatement()).isBetween(-1, STATEMENTS - 1);
        assertThat(IntStream.of(outcome.coveredAt()))
                .hasSize(Scripted.GOALS)
                .allMatch(at -> at >= -1 && at < STATEMENTS);
        if (outcome.status() == Status.THREW) {
            assertThat(outcome.thrown().types()).contains("java.lang.Throwable");
        }
    }

    private static void assertFitsTheGoals(float[] distances, BitSet covered) {
        assertThat(distances).hasSize(Scripted.GOALS);
        assertThat(IntStream.range(0, distances.length)).allMatch(goal -> distances[goal] >= 0);
        assertThat(covered.length()).isLessThanOrEqualTo(Scripted.GOALS);
    }

    private static Scripted afterReady(InputStream script) {
        return Scripted.once(new SequenceInputStream(Scripted.saying(Scripted.ready()), script));
    }

    private static InputStream endless(Encoder message) {
        return Fuzzing.endless(Scripted.framed(message));
    }

    /** With a message changed, repeated, left out or of another kind, or with the bytes between them changed. */
    private static Arbitrary<byte[]> spoiled(List<Encoder> sound) {
        return Arbitraries.randomValue(random -> {
            List<Encoder> messages = new ArrayList<>(sound);
            int at = random.nextInt(messages.size());
            switch (random.nextInt(10)) {
                case 0 -> messages.add(at, sound.get(random.nextInt(sound.size())));
                case 1 -> messages.remove(at);
                case 2 -> messages.add(at, Encoder.of(KINDS.get(random.nextInt(KINDS.size()))));
                case 3 -> {
                    return Fuzzing.mutated(Scripted.framed(sound.toArray(Encoder[]::new)), random);
                }
                default ->
                    messages.set(
                            at,
                            new Encoder().append(Fuzzing.mutated(sound.get(at).toBytes(), random)));
            }
            return Scripted.framed(messages.toArray(Encoder[]::new));
        });
    }

    private static List<Encoder> exploring() {
        byte[] outcome = outcome(sequenceOf(2, new Encoder())
                .constant(Shape.NULL)
                .constant(Shape.SCALAR)
                .value(1));
        Encoder first = Encoder.of(Message.FIRST).append(outcome);
        Encoder explored = Encoder.of(Message.EXPLORED).integer(2).integer(1).append(outcome);
        return List.of(first, explored, first, explored, DONE);
    }

    private static Encoder sequenceOf(int size, Encoder out) {
        return out.constant(Shape.SEQUENCE)
                .text("")
                .flag(true)
                .flag(true)
                .integer(size)
                .integer(size);
    }

    private static byte[] outcome(Encoder observed) {
        return new Encoder()
                .constant(Ending.THREW)
                .values(VALUES)
                .floats(new float[] {0, 0.5f, Float.POSITIVE_INFINITY})
                .bytes(new byte[] {1})
                .integers(new int[] {2, -1, -1})
                .integer(3)
                .flag(true)
                .texts(List.of("java.lang.Throwable"))
                .optionalText("a")
                .optionalText(null)
                .optionalText(null)
                .integer(-1)
                .flag(true)
                .append(observed.toBytes())
                .wide(10)
                .bytes(new byte[0])
                .flag(false)
                .toBytes();
    }

    private static Encoder testRun(String method) {
        return Encoder.of(Message.TEST_FINISHED)
                .text("A")
                .text(method)
                .integer(0)
                .flag(true)
                .flag(false)
                .wide(5)
                .bytes(new byte[] {1})
                .floats(new float[] {0, 1, 2})
                .bytes(new byte[] {3});
    }
}
