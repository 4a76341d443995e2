package dev.offshoot.worker.wire;

import dev.offshoot.worker.EnumValue;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads what an {@link Encoder} wrote. */
public final class Decoder {
    private final ByteBuffer buffer;

    public Decoder(byte[] message) {
        buffer = ByteBuffer.wrap(message);
    }

    public boolean flag() {
        return buffer.get() != 0;
    }

    public int integer() {
        return buffer.getInt();
    }

    public long wide() {
        return buffer.getLong();
    }

    public <E extends Enum<E>> E constant(Class<E> type) {
        return type.getEnumConstants()[buffer.get()];
    }

    public String text() {
        char[] chars = new char[length()];
        for (int index = 0; index < chars.length; index++) {
            chars[index] = buffer.getChar();
        }
        return new String(chars);
    }

    public @Nullable String optionalText() {
        return flag() ? text() : null;
    }

    public byte[] bytes() {
        byte[] bytes = new byte[length()];
        buffer.get(bytes);
        return bytes;
    }

    public BitSet bits() {
        return BitSet.valueOf(bytes());
    }

    public float[] floats() {
        float[] values = new float[length()];
        for (int index = 0; index < values.length; index++) {
            values[index] = buffer.getFloat();
        }
        return values;
    }

    public int[] integers() {
        int[] values = new int[length()];
        for (int index = 0; index < values.length; index++) {
            values[index] = buffer.getInt();
        }
        return values;
    }

    public <T> List<T> list(Supplier<T> read) {
        List<T> elements = new ArrayList<>();
        for (int left = length(); left > 0; left--) {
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
        byte tag = buffer.get();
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
                return new EnumValue(integer(), integer());
            default:
                throw new IllegalArgumentException("No value has the tag " + tag);
        }
    }

    private int length() {
        int length = buffer.getInt();
        if (length < 0 || length > buffer.remaining()) {
            throw new IllegalArgumentException("A length of " + length + " does not fit in its message");
        }
        return length;
    }
}
