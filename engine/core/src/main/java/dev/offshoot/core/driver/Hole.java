package dev.offshoot.core.driver;

import dev.offshoot.core.source.TypeSystem;
import javax.lang.model.element.ElementKind;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * An input that can change with no compile: a primitive, a string or an enum constant.
 *
 * @param id holes with the same id share one value
 * @param value a box, a String or an {@link EnumValue}
 * @param origin what the seed had here; null for an input that an edit added
 */
public record Hole(
        int id, TypeMirror type, Object value, @Nullable Origin origin) implements Expr {

    /**
     * The seed's value.
     *
     * @param text how the seed wrote the value, which is kept for as long as the value is
     */
    public record Origin(Object value, @Nullable Text text) {}

    public Hole with(Object newValue) {
        return new Hole(id, type, newValue, origin);
    }

    public boolean keepsSeedValue() {
        return origin != null && origin.value().equals(value);
    }

    /** Whether a hole can stand for a value of this type. */
    public static boolean fits(TypeMirror type) {
        return type.getKind().isPrimitive()
                || TypeSystem.nameOf(type).equals("java.lang.String")
                || TypeSystem.classOf(type)
                        .filter(named -> named.getKind() == ElementKind.ENUM)
                        .isPresent();
    }

    /** A number or character as a value of a primitive type, as a cast would give it; anything else unchanged. */
    public static Object convert(Object value, TypeKind kind) {
        if (!((value instanceof Character character ? (Object) (int) character : value) instanceof Number number)) {
            return value;
        }
        return switch (kind) {
            case BYTE -> number.byteValue();
            case SHORT -> number.shortValue();
            case CHAR -> (char) number.intValue();
            case INT -> number.intValue();
            case LONG -> number.longValue();
            case FLOAT -> number.floatValue();
            case DOUBLE -> number.doubleValue();
            default -> value;
        };
    }
}
