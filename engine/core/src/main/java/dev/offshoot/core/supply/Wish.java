package dev.offshoot.core.supply;

import javax.lang.model.type.TypeMirror;

/**
 * What is wanted of a new expression.
 *
 * @param name of the parameter that it is for, or empty
 * @param depth how many new calls stand around it
 * @param receiver whether a method will be called on it, which rules out null and a lambda
 */
public record Wish(TypeMirror type, String name, int depth, boolean receiver) {

    public static Wish argument(TypeMirror type, String name) {
        return new Wish(type, name, 0, false);
    }

    /** For a part of the expression that this wish is for. */
    Wish part(TypeMirror partType) {
        return new Wish(partType, "", depth + 1, false);
    }

    Wish as(TypeMirror narrower) {
        return new Wish(narrower, name, depth, receiver);
    }
}
