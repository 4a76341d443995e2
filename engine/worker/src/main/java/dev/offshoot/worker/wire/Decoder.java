package dev.offshoot.worker.wire;

import static dev.offshoot.worker.wire.BadMessageException.require;

import dev.offshoot.worker.EnumValue;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads what an {@link Encoder} wrote. Any other bytes give a {@link BadMessageException}. */
public final class Decoder {
    private final ByteBuffer buffer;

    public Decoder(byte[] message) {
        buffer = ByteBuffer.wrap(message);
    }

    /** Of the whole message, in bytes. */
    public int size() {
        return buffer.capacity();
    }

    public boolean flag() {
        return holding(Byte.BYTES).get() != 0;
    }

    public int integer() {
        return holding(Integer.BYTES).getInt();
    }

    public long wide() {
        return holding(Long.BYTES).getLong();
    }

    public <E extends Enum<E>> E constant(Class<E> type) {
        E[] constants = type.getEnumConstants();
        int ordinal = holding(Byte.BYTES).get();
        require(ordinal >= 0 && ordinal < constants.length, "constant");
        return constants[ordinal];
    }

    public String text() {
        char[] chars = new char[length(Character.BYTES)];
        for (int index = 0; index < chars.length; index++) {
            chars[index] = buffer.getChar();
        }
        return new String(chars);
    }

    public @Nullable String optionalText() {
        return flag() ? text() : null;
    }

    public byte[] bytes() {
        byte[] bytes = new byte[length(Byte.BYTES)];
        buffer.get(bytes);
        return bytes;
    }

    public BitSet bits() {
        return BitSet.valueOf(bytes());
    }

    public float[] floats() {
        float[] values = new float[length(Float.BYTES)];
        for (int index = 0; index < values.length; index++) {
            values[index] = buffer.getFloat();
        }
        return values;
    }

    public int[] integers() {
        int[] values = new int[length(Integer.BYTES)];
        for (int index = 0; index < values.length; index++) {
            values[index] = buffer.getInt();
        }
        return values;
    }

    public <T> List<T> list(Supplier<T> read) {
        return list(Integer.MAX_VALUE, read);
    }

    /** A small element takes many times its bytes as an object, so a reader that knows a bound should give it. */
    public <T> List<T> list(int most, Supplier<T> read) {
        int length = length(Byte.BYTES);
        require(length <= most, "count");
        List<T> elements = new ArrayList<>();
        for (int left = length; left > 0; left--) {
            elements.add(read.get());
        }
        return Collections.unmodifiableList(elements);
    }

    public List<String> texts() {
        return list(this::text);
    }

    public List<Object> values() {
        return list(this::value);
    }

    public Object value() {
        byte tag = holding(Byte.BYTES).get();
        switch (tag) {
            case 'Z':
                return flag();
            case 'B':
                return (byte) integer();
            case 'C':
                return (char) integer();
            case 'S':
                return (short) integer();
            case 'I':
                return integer();
            case 'J':
                return wide();
            case 'F':
                return Float.intBitsToFloat(integer());
            case 'D':
                return Double.longBitsToDouble(wide());
            case 'T':
                return text();
            case 'E':
                return enumValue(integer(), integer());
            default:
                throw new BadMessageException("No value has the tag " + tag);
        }
    }

    private static EnumValue enumValue(int ordinal, int count) {
        require(ordinal >= 0 && ordinal < count, "ordinal");
        return new EnumValue(ordinal, count);
    }

    private int length(int bytesEach) {
        int length = integer();
        require(length >= 0 && length <= buffer.remaining() / bytesEach, "length");
        return length;
    }

    private ByteBuffer holding(int bytes) {
        require(buffer.remaining() >= bytes, "end");
        return buffer;
    }
}
