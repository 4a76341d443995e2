package dev.offshoot.core.execution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.offshoot.core.Fuzzing;
import dev.offshoot.worker.EnumValue;
import dev.offshoot.worker.wire.BadMessageException;
import dev.offshoot.worker.wire.Decoder;
import dev.offshoot.worker.wire.Encoder;
import dev.offshoot.worker.wire.Inbox;
import dev.offshoot.worker.wire.Message;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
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
import org.junit.jupiter.api.Test;

/** Messages arrive whole through any noise, and other bytes cost no more than their own size. */
@AddLifecycleHook(Fuzzing.class)
class WirePropertiesTest {
    private static final List<Object> VALUES =
            List.of(true, (byte) 1, 'c', (short) 2, 3, 4L, 5f, 6d, "\ud800", new EnumValue(1, 2));

    @Property(tries = 30)
    void messagesAndNoiseAreToldApart(@ForAll @IntRange(max = 9_000) int size, @ForAll Random random)
            throws IOException {
        byte[] payload = new byte[size];
        random.nextBytes(payload);
        byte[] framed = Scripted.framed(new Encoder().bytes(payload));
        // What starts as a mark does, and then stops short of one.
        byte[] noise = Arrays.copyOf(framed, random.nextInt(Long.BYTES));
        var printed = new ByteArrayOutputStream();
        var inbox = new Inbox(
                new ByteArrayInputStream(
                        new Encoder().append(noise).append(framed).append(noise).toBytes()),
                printed::write);

        assertThat(inbox.receive().bytes()).isEqualTo(payload);
        assertThatThrownBy(inbox::receive).isInstanceOf(EOFException.class);
        assertThat(printed.toByteArray())
                .isEqualTo(new Encoder().append(noise).append(noise).toBytes());
    }

    @Provide
    Arbitrary<byte[]> messages() {
        byte[] sound = Encoder.of(Message.FIRST)
                .values(VALUES)
                .floats(new float[2])
                .integers(new int[2])
                .bits(new BitSet())
                .texts(List.of("a", ""))
                .optionalText("b")
                .wide(1)
                .toBytes();
        return Arbitraries.randomValue(random -> Fuzzing.mutated(sound, random));
    }

    @Property(tries = 100)
    void aSpoiledMessageIsReadOrCalledBad(@ForAll("messages") byte[] bytes) {
        var in = new Decoder(bytes);
        try {
            Fuzzing.bounded(() -> Arrays.asList(
                    in.constant(Message.class),
                    in.values(),
                    in.floats(),
                    in.integers(),
                    in.bits(),
                    in.texts(),
                    in.optionalText(),
                    in.wide()));
        } catch (BadMessageException e) {
            assertThat(e.getMessage()).isNotBlank();
        }
    }

    @Test
    void aMessageWithoutEndIsGivenUp() {
        byte[] firstChunk = Arrays.copyOf(Scripted.framed(new Encoder().append(new byte[5_000])), 4_096);

        assertThatThrownBy(new Inbox(Fuzzing.endless(firstChunk), noise -> {})::receive)
                .hasMessageContaining("over 64 MB");
    }
}
