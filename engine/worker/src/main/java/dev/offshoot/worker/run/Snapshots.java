package dev.offshoot.worker.run;

import dev.offshoot.worker.wire.Encoder;
import dev.offshoot.worker.wire.Shape;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Encodes a result at the moment it is observed, before anything can change it. */
final class Snapshots {
    private static final int MAX_TEXT = 1 << 17;

    private Snapshots() {}

    static byte[] nothing() {
        return new Encoder().constant(Shape.NOT_OBSERVED).toBytes();
    }

    static byte[] of(@Nullable Object result) {
        return of(result, 0);
    }

    /** Whether a snapshot of it can be taken without running any of the project's code. */
    static boolean isInert(@Nullable Object result) {
        return !(result instanceof Collection || result instanceof Object[]);
    }

    private static byte[] of(@Nullable Object result, int depth) {
        Encoder out = new Encoder();
        if (result == null) {
            return out.constant(Shape.NULL).toBytes();
        }
        if (isScalar(result)) {
            return out.constant(Shape.SCALAR).value(result).toBytes();
        }
        if (result instanceof Enum) {
            Enum<?> constant = (Enum<?>) result;
            return out.constant(Shape.CONSTANT)
                    .text(constant.getDeclaringClass().getName())
                    .text(constant.name())
                    .toBytes();
        }
        byte[] sequence = depth < Shape.MAX_DEPTH ? sequence(result, depth) : null;
        return sequence != null
                ? sequence
                : out.constant(Shape.OTHER)
                        .text(result.getClass().getTypeName())
                        .toBytes();
    }

    private static byte @Nullable [] sequence(Object result, int depth) {
        boolean array = result.getClass().isArray();
        List<byte[]> first = new ArrayList<>();
        int size;
        if (array) {
            size = Array.getLength(result);
            for (int index = 0; index < Math.min(size, Shape.MAX_ELEMENTS); index++) {
                first.add(of(Array.get(result, index), depth + 1));
            }
        } else if (result instanceof Collection && !result.getClass().getName().contains("$MockitoMock$")) {
            try {
                size = ((Collection<?>) result).size();
                Iterator<?> elements = ((Collection<?>) result).iterator();
                while (first.size() < Shape.MAX_ELEMENTS && elements.hasNext()) {
                    first.add(of(elements.next(), depth + 1));
                }
            } catch (RuntimeException notIterable) {
                return null;
            }
        } else {
            return null;
        }
        Encoder out = new Encoder().constant(Shape.SEQUENCE);
        return out.text(result.getClass().getTypeName())
                .flag(array)
                .flag(array || result instanceof List)
                .integer(size)
                .list(first, out::append)
                .toBytes();
    }

    private static boolean isScalar(Object result) {
        return result instanceof Boolean
                || result instanceof Character
                || result instanceof Byte
                || result instanceof Short
                || result instanceof Integer
                || result instanceof Long
                || result instanceof Float
                || result instanceof Double
                || (result instanceof String && ((String) result).length() <= MAX_TEXT);
    }
}
