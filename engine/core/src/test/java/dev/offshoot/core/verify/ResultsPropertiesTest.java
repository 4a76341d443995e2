package dev.offshoot.core.verify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.Fuzzing;
import dev.offshoot.worker.verify.VerifierMain;
import dev.offshoot.worker.wire.Encoder;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import org.jacoco.core.data.ExecutionData;
import org.jacoco.core.data.ExecutionDataWriter;
import org.jacoco.core.data.SessionInfo;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A spoiled file of results costs the step at which it breaks, and nothing else. */
@AddLifecycleHook(Fuzzing.class)
class ResultsPropertiesTest {
    private static final int STEPS = 2;
    private static final long ALLOWANCE = 1 << 20;

    @Provide
    Arbitrary<byte[]> files() throws IOException {
        byte[] sound = file("PASSED", executionData(new boolean[] {true, false, true}));
        return Arbitraries.randomValue(random -> Fuzzing.mutated(sound, random));
    }

    @Property(tries = 100)
    void aSpoiledFileGivesTheResultsBeforeTheBreak(@ForAll("files") byte[] bytes) {
        assertThat(read(bytes)).hasSizeLessThanOrEqualTo(STEPS);
    }

    @Property(tries = 10)
    void probesAreReadAsJacocoWritesThem(@ForAll @IntRange(min = 1, max = 20_000) int count, @ForAll Random random)
            throws IOException {
        boolean[] probes = new boolean[count];
        random.ints(count, 0, count).forEach(probe -> probes[probe] = true);

        assertThat(read(file("PASSED", executionData(probes))))
                .hasSize(STEPS)
                .allMatch(result -> Arrays.equals(result.probes().get("A"), probes));
    }

    @ParameterizedTest
    @ValueSource(strings = {"NO_JVM", "passed"})
    void anEndingThatNoVerifierWritesIsABreak(String ending) throws IOException {
        assertThat(read(file(ending, new byte[0]))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 4, 100_000})
    void aCountOfProbesIsBoundedByWhatIsThere(int bytesThatGoOn) throws IOException {
        byte[] data = executionData(new boolean[] {true});
        // In place of the count and the probes, which are the last two bytes.
        byte[] spoiled = Arrays.copyOf(data, data.length - 1 + bytesThatGoOn);
        Arrays.fill(spoiled, data.length - 2, spoiled.length, (byte) 0xFF);
        spoiled[spoiled.length - 1] = 7;

        assertThat(read(file("PASSED", spoiled))).isEmpty();
    }

    @Test
    void detailsWithoutEndAreABreak() throws IOException {
        byte[] opening = file("FAILED", new byte[0]);
        var start = new Encoder().append(Arrays.copyOf(opening, 18)).integer(Integer.MAX_VALUE);
        var file =
                new SequenceInputStream(new ByteArrayInputStream(start.toBytes()), Fuzzing.endless(new byte[1 << 12]));

        assertThat(read(file)).isEmpty();
    }

    private static List<Result> read(byte[] bytes) {
        return read(new ByteArrayInputStream(bytes));
    }

    private static List<Result> read(InputStream file) {
        return Fuzzing.bounded(() -> ResultsReader.read(file, STEPS, ALLOWANCE, probes -> new BitSet()));
    }

    private static byte[] executionData(boolean[] probes) throws IOException {
        var bytes = new ByteArrayOutputStream();
        var writer = new ExecutionDataWriter(bytes);
        writer.visitSessionInfo(new SessionInfo("s", 1, 2));
        writer.visitClassExecution(new ExecutionData(3, "A", probes));
        return bytes.toByteArray();
    }

    private static byte[] file(String ending, byte[] executionData) throws IOException {
        var bytes = new ByteArrayOutputStream();
        var out = new DataOutputStream(bytes);
        out.writeInt(VerifierMain.READY);
        for (int step = 0; step < STEPS; step++) {
            out.writeUTF(ending);
            out.writeUTF("");
            out.writeInt(0);
            out.writeInt(1);
            out.writeUTF("A#a");
            out.writeInt(executionData.length);
            out.write(executionData);
        }
        return bytes.toByteArray();
    }
}
