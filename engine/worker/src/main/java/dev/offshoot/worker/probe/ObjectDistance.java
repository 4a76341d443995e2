package dev.offshoot.worker.probe;

import dev.offshoot.worker.probe.Decision.Operands;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collection;
import java.util.Collections;
import java.util.Date;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How far apart two objects are. It looks only into the JDK's own classes, so it never runs the project's code. */
final class ObjectDistance {
    /** For objects that cannot be compared: any that can be are nearer. */
    static final double UNRELATED = 1e6;

    private static final int MOST_MEMBERS = 32;

    /** Those that hold their members themselves. A view may stand before a collection of the project's. */
    private static final Pattern PLAIN = Pattern.compile("java\\.util\\.((Array|Linked)List|ArrayDeque|Hashtable"
            + "|(Hash|LinkedHash|Tree|concurrent\\.ConcurrentHash)Map|(Hash|LinkedHash|Tree)Set|Arrays\\$ArrayList"
            + "|ImmutableCollections\\$(List|Set|Map)(1|12|N)|Collections\\$Singleton(List|Set|Map))");

    private static final ClassValue<Boolean> IS_PLAIN = new ClassValue<Boolean>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            return PLAIN.matcher(type.getName()).matches();
        }
    };

    private ObjectDistance() {}

    static double between(@Nullable Object one, @Nullable Object other) {
        if (one instanceof String && other instanceof String) {
            return TextDistance.toMatch(Operands.EQUALS, (String) one, (String) other);
        }
        double gap = Math.abs(magnitudeOf(one) - magnitudeOf(other));
        return gap < Double.MAX_VALUE ? gap : UNRELATED;
    }

    /** Where a number, a character, an enum constant or a time lies on its scale; NaN for anything else. */
    @SuppressWarnings({"EnumOrdinal", "JavaDurationGetSecondsToToSeconds"}) // Java 8 has no toSeconds.
    static double magnitudeOf(@Nullable Object value) {
        if (value instanceof Enum) {
            return ((Enum<?>) value).ordinal();
        } else if (value == null || value.getClass().getClassLoader() != null) {
            return Double.NaN;
        } else if (value instanceof Number) {
            return ((Number) value).doubleValue();
        } else if (value instanceof Character) {
            return (Character) value;
        } else if (value instanceof LocalDate) {
            return (double) ((LocalDate) value).toEpochDay();
        } else if (value instanceof Instant) {
            return (double) ((Instant) value).getEpochSecond();
        } else if (value instanceof Duration) {
            return (double) ((Duration) value).getSeconds();
        }
        return value instanceof Date ? millisOf((Date) value) : Double.NaN;
    }

    @SuppressWarnings("JavaUtilDate")
    private static double millisOf(Date date) {
        return (double) date.getTime();
    }

    /** Of a collection's first members, or a map's first keys, the one nearest to a key. Null if none is known. */
    static @Nullable Object nearestIn(@Nullable Object container, @Nullable Object key) {
        Object nearest = null;
        double least = Double.POSITIVE_INFINITY;
        int seen = 0;
        try {
            for (Object member : membersOf(container)) {
                double gap = between(key, member);
                if (gap < least) {
                    least = gap;
                    nearest = member;
                }
                if (++seen == MOST_MEMBERS) {
                    break;
                }
            }
        } catch (RuntimeException changedByAnotherThread) {
            return null;
        }
        return nearest;
    }

    /** A collection's members or a map's keys; none if it is not plain. */
    static Collection<?> membersOf(@Nullable Object container) {
        if (container == null || !IS_PLAIN.get(container.getClass())) {
            return Collections.emptyList();
        }
        return container instanceof Map ? ((Map<?, ?>) container).keySet() : (Collection<?>) container;
    }
}
