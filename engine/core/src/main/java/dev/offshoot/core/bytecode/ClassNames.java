package dev.offshoot.core.bytecode;

/** What a class's name says, whether it is written with dots or with slashes. */
public final class ClassNames {
    private ClassNames() {}

    /** The name of the outermost class around a nested one; any other name as it is. */
    public static String topLevel(String name) {
        int nested = name.indexOf('$');
        return nested < 0 ? name : name.substring(0, nested);
    }
}
