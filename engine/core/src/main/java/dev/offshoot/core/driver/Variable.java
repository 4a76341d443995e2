package dev.offshoot.core.driver;

import javax.lang.model.type.TypeMirror;

/**
 * A local variable, or a field of the test class.
 *
 * @param name for a local, unique in its driver: the name that it should have, a {@code $} and a number
 */
public record Variable(String name, TypeMirror type, boolean local) implements Expr {

    public static Variable local(String preferredName, int number, TypeMirror type) {
        return new Variable(preferredName + "$" + number, type, true);
    }

    public String preferredName() {
        return local ? name.substring(0, name.lastIndexOf('$')) : name;
    }

    public boolean is(Expr other) {
        return other instanceof Variable variable && variable.name.equals(name);
    }
}
