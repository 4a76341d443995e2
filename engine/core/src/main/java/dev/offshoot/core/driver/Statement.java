package dev.offshoot.core.driver;

import java.util.Set;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/**
 * One step of a driver.
 *
 * @param prefix the code before the value, such as <code>final int n = </code>
 * @param origin where the seed has it; null when an edit added it
 */
public record Statement(
        Role role,
        @Nullable Variable target,
        Text prefix,
        Expr value,
        @Nullable Origin origin) {

    public enum Role {
        /** Runs the value for its effect. */
        EVALUATE,
        /** Runs a value that is asserted on, by the seed or by the new test. */
        CHECKED,
        DECLARE,
        /** Declares a resource that stays open until the driver ends. */
        RESOURCE,
        ASSIGN
    }

    /**
     * The statement as it was lifted.
     *
     * @param value the value as the seed wrote it
     * @param indent of the line that it starts on, which its further lines are relative to
     * @param paragraph how many blank lines the seed has before it
     * @param spelledOut false for what the seed's own body does not show, such as a helper's parameter
     */
    public record Origin(Expr value, String indent, int paragraph, boolean spelledOut) {}

    public static Statement evaluate(Expr value) {
        return new Statement(Role.EVALUATE, null, Text.of("", Set.of()), value, null);
    }

    public static Statement checked(Expr value) {
        return new Statement(Role.CHECKED, null, Text.of("", Set.of()), value, null);
    }

    public Statement with(Expr newValue) {
        return new Statement(role, target, prefix, newValue, origin);
    }

    /** The value alone, with nothing declared or assigned. */
    public Statement bare() {
        return new Statement(Role.EVALUATE, null, Text.of("", Set.of()), value, origin);
    }

    public Statement from(@Nullable Origin newOrigin) {
        return new Statement(role, target, prefix, value, newOrigin);
    }

    /** Whether the seed has it, but otherwise. */
    public boolean isEdited() {
        return origin != null && !origin.value().equals(value);
    }

    /** The local variable that it declares. */
    public @Nullable Variable declared() {
        return role == Role.DECLARE || role == Role.RESOURCE ? target : null;
    }

    /** Whether it has a value that an assertion could be made on. */
    public boolean hasResult() {
        return target != null
                || ((value instanceof Call || role == Role.CHECKED)
                        && value.type().getKind() != TypeKind.VOID);
    }
}
