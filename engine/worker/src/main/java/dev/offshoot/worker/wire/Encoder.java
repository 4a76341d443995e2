package dev.offshoot.worker.wire;

import dev.offshoot.worker.EnumValue;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Builds the bytes of a message, for a {@link Decoder} to read in the same order. */
public final class Encoder {
    private ByteBuffer buffer = ByteBuffer.allocate(128);

    public static Encoder of(Message kind) {
        return new Encoder().constant(kind);
    }

    public Encoder flag(boolean value) {
        room(1).put((byte) (value ? 1 : 0));
        return this;
    }

    public Encoder integer(int value) {
        room(4).putInt(value);
        return this;
    }

    public Encoder wide(long value) {
        room(8).putLong(value);
        return this;
    }

    @SuppressWarnings("EnumOrdinal") // Both ends run the same jar.
    public Encoder constant(Enum<?> value) {
        room(1).put((byte) value.ordinal());
        return this;
    }

    /** Char by char, because no charset keeps a lone surrogate. */
    public Encoder text(String value) {
        integer(value.length());
        ByteBuffer target = room(2 * value.length());
        for (int index = 0; index < value.length(); index++) {
            target.putChar(value.charAt(index));
        }
        return this;
    }

    public Encoder optionalText(@Nullable String value) {
        return value == null ? flag(false) : flag(true).text(value);
    }

    public Encoder bytes(byte[] value) {
        return integer(value.length).append(value);
    }

    /** Adds what another encoder made, as if it had been written here. */
    public Encoder append(byte[] encoded) {
        room(encoded.length).put(encoded);
        return this;
    }

    public Encoder bits(BitSet value) {
        return bytes(value.toByteArray());
    }

    public Encoder floats(float[] values) {
        integer(values.length);
        for (float value : values) {
            room(4).putFloat(value);
        }
        return this;
    }

    public Encoder integers(int[] values) {
        integer(values.length);
        for (int value : values) {
            integer(value);
        }
        return this;
    }

    public <T> Encoder list(List<T> elements, Consumer<T> write) {
        integer(elements.size());
        elements.forEach(write);
        return this;
    }

    public Encoder texts(List<String> values) {
        return list(values, this::text);
    }

    public Encoder values(List<Object> values) {
        return list(values, this::value);
    }

    /** Writes anything that a hole can hold. */
    public Encoder value(Object value) {
        if (value instanceof Boolean) {
            return tag('Z').flag((Boolean) value);
        } else if (value instanceof Byte) {
            return tag('B').integer((Byte) value);
        } else if (value instanceof Character) {
            return tag('C').integer((Character) value);
        } else if (value instanceof Short) {
            return tag('S').integer((Short) value);
        } else if (value instanceof Integer) {
            return tag('I').integer((Integer) value);
        } else if (value instanceof Long) {
            return tag('J').wide((Long) value);
        } else if (value instanceof Float) {
            return tag('F').integer(Float.floatToRawIntBits((Float) value));
        } else if (value instanceof Double) {
            return tag('D').wide(Double.doubleToRawLongBits((Double) value));
        } else if (value instanceof String) {
            return tag('T').text((String) value);
        } else if (value instanceof EnumValue) {
            return tag('E').integer(((EnumValue) value).ordinal()).integer(((EnumValue) value).count());
        }
        throw new IllegalArgumentException(
                "No hole can hold a " + value.getClass().getName());
    }

    @SuppressWarnings("ByteBufferBackingArray") // Allocated here, so the array is all its own.
    public byte[] toBytes() {
        return Arrays.copyOf(buffer.array(), buffer.position());
    }

    private Encoder tag(char type) {
        room(1).put((byte) type);
        return this;
    }

    private ByteBuffer room(int size) {
        if (buffer.remaining() < size) {
            buffer = ByteBuffer.allocate(2 * buffer.capacity() + size).put(toBytes());
        }
        return buffer;
    }
}
