package dev.offshoot.core.verify;

import static dev.offshoot.worker.wire.BadMessageException.require;

import dev.offshoot.core.verify.Result.Ending;
import dev.offshoot.worker.verify.VerifierMain;
import dev.offshoot.worker.verify.VerifierMain.Finding;
import dev.offshoot.worker.wire.BadMessageException;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jacoco.core.data.ExecutionDataReader;
import org.jacoco.core.data.ExecutionDataWriter;

/** Reads the file that {@link VerifierMain} wrote, which the tests that it ran could write to as well. */
final class ResultsReader {
    /** About what the objects around a detail or a class's probes take, in bytes. */
    private static final int OVERHEAD = 64;

    private final DataInputStream file;
    private final Function<Map<String, boolean[]>, BitSet> coverage;
    private long left;

    private ResultsReader(InputStream file, long allowance, Function<Map<String, boolean[]>, BitSet> coverage) {
        this.file = new DataInputStream(new BufferedInputStream(file));
        this.left = allowance;
        this.coverage = coverage;
    }

    /**
     * The results up to the first that is cut off or broken.
     *
     * @param allowance how many bytes of the heap they may take
     * @param coverage gives the goals that probes cover
     */
    static List<Result> read(
            InputStream file, int most, long allowance, Function<Map<String, boolean[]>, BitSet> coverage) {
        var reader = new ResultsReader(file, allowance, coverage);
        List<Result> results = new ArrayList<>();
        try {
            boolean ready = reader.file.readInt() == VerifierMain.READY;
            while (ready && results.size() < most) {
                results.add(reader.next());
            }
        } catch (IOException | BadMessageException expected) {
            // The JVM ended before its plan did, or a test spoiled the file.
        }
        return results;
    }

    private Result next() throws IOException {
        String finding = file.readUTF();
        require(Arrays.stream(Finding.values()).map(Finding::name).anyMatch(finding::equals), "finding");
        String message = text(file);
        int line = file.readInt();
        List<String> details = new ArrayList<>();
        for (int count = file.readInt(); count > 0; count--) {
            details.add(text(file));
        }
        int length = spend(file.readInt());
        byte[] executionData = file.readNBytes(length);
        require(executionData.length == length, "end");
        var reader = new ProbesReader(executionData);
        reader.read();
        return new Result(
                Ending.valueOf(finding), message, line, details, coverage.apply(reader.probes), reader.probes);
    }

    private String text(DataInputStream in) throws IOException {
        String text = in.readUTF();
        spend(OVERHEAD + Character.BYTES * text.length());
        return text;
    }

    private int spend(int bytes) {
        require(bytes >= 0 && bytes <= left, "size");
        left -= bytes;
        return bytes;
    }

    /** JaCoCo's own reader allocates as many probes as the data claims, and recurses for each byte of that claim. */
    private final class ProbesReader extends ExecutionDataReader {
        private final Map<String, boolean[]> probes = new HashMap<>();

        ProbesReader(byte[] executionData) {
            super(new ByteArrayInputStream(executionData));
            setSessionInfoVisitor(session -> {});
        }

        @Override
        protected boolean readBlock(byte type) throws IOException {
            if (type != ExecutionDataWriter.BLOCK_EXECUTIONDATA) {
                return super.readBlock(type);
            }
            in.skipNBytes(Long.BYTES);
            String name = text(in);
            boolean[] fired = new boolean[spend(probeCount())];
            for (int first = 0; first < fired.length; first += Byte.SIZE) {
                int bits = in.readUnsignedByte();
                for (int bit = 0; bit < Math.min(Byte.SIZE, fired.length - first); bit++) {
                    fired[first + bit] = (bits >> bit & 1) != 0;
                }
            }
            probes.put(name, fired);
            return true;
        }

        /** Seven bits a byte, the lowest first; the eighth says that more follow. */
        private int probeCount() throws IOException {
            int count = 0;
            for (int shift = 0; shift < 28; shift += 7) {
                int next = in.readUnsignedByte();
                count |= (next & 0x7F) << shift;
                if (next < 0x80) {
                    require(count / Byte.SIZE <= in.available(), "count of probes");
                    return count;
                }
            }
            throw new BadMessageException("A count of probes does not end");
        }
    }
}
