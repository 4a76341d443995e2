package dev.offshoot.core.symbolic;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChecksumTest {
    private static final int SIZE = 1 << 20;

    @Test
    void aMegabyteKeepsItsRelevantInputsWithin256Megabytes(@TempDir Path root)
            throws IOException, InterruptedException {
        Process jvm = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx256m",
                        "-cp",
                        System.getProperty("java.class.path"),
                        ChecksumTest.class.getName(),
                        root.toString())
                .redirectErrorStream(true)
                .start();

        assertThat(jvm.inputReader().lines()).contains("abridged true, holes {0}, characters " + SIZE);
        assertThat(jvm.waitFor()).isZero();
    }

    /** Traces, and reads the trace, in the one small heap. */
    public static void main(String[] arguments) throws IOException, ClassNotFoundException {
        try (Traced fixture = Traced.compile(Path.of(arguments[0]), "Awkward", Traced.resource("Awkward.java"), 17)) {
            Trace trace = fixture.trace("sums", List.of("x".repeat(SIZE), "unread"));
            Inputs inputs = trace.inputsAt(fixture.missedSite(trace, "summed"));
            System.out.println("abridged " + trace.log().abridged() + ", holes " + inputs.holes() + ", characters "
                    + inputs.characters(0).cardinality());
        }
    }
}
