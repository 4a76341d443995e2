package dev.offshoot.core.supply;

import dev.offshoot.core.diagnosis.Weighted;
import dev.offshoot.core.driver.Hole;
import dev.offshoot.core.source.TypeSystem;
import dev.offshoot.worker.EnumValue;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** The first value of a new hole. The worker's search and the solver move it from there. */
final class HoleValues {
    private static final List<Object> PLAIN =
            List.of("a", "b", "abc", "1", "", 0, 1, 1, 2, 10, -1, 'a', true, true, false);
    private static final int LONGEST = 60;

    private HoleValues() {}

    /** Null for an enum with no constants. */
    static @Nullable Hole make(Wish wish, Maker maker) {
        TypeMirror type = wish.type();
        Object value = valueOf(wish, maker);
        return value == null
                ? null
                : new Hole(maker.supply().ids().next(), type, Hole.convert(value, type.getKind()), null);
    }

    private static @Nullable Object valueOf(Wish wish, Maker maker) {
        TypeElement named = TypeSystem.classOf(wish.type()).orElse(null);
        if (named != null && named.getKind() == ElementKind.ENUM) {
            int count = maker.types().enumConstantsOf(named).size();
            return count == 0 || !maker.mayName(named)
                    ? null
                    : new EnumValue(maker.random().nextInt(count), count);
        }
        Weighted<List<Object>> pools = new Weighted<>();
        pools.raise(maker.driver().values(), 3);
        pools.raise(maker.supply().donors().valuesFor(wish.name()), 3);
        pools.raise(
                Stream.ofNullable(maker.clues().influence().constants().pick(maker.random()))
                        .toList(),
                1.5);
        pools.raise(PLAIN, 2);
        for (List<Object> pool = pools.take(maker.random()); pool != null; pool = pools.take(maker.random())) {
            Object value = Weighted.any(
                    pool.stream()
                            .filter(candidate -> suits(candidate, wish.type()))
                            .toList(),
                    maker.random());
            if (value != null) {
                return value;
            }
        }
        return null;
    }

    private static boolean suits(Object value, TypeMirror type) {
        return switch (type.getKind()) {
            case BOOLEAN -> value instanceof Boolean;
            case CHAR -> value instanceof Character || (value instanceof Integer code && code >= ' ' && code <= '~');
            case DECLARED -> value instanceof String text && text.length() <= LONGEST;
            default -> value instanceof Number;
        };
    }
}
