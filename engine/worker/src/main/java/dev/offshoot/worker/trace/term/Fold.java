package dev.offshoot.worker.trace.term;

/** Whether case matters when texts are compared. Terms know the case of ASCII letters only. */
public enum Fold {
    NONE,
    CASE;

    private static final int CASE_DISTANCE = 'a' - 'A';

    public static Term lower(Term character) {
        return character.within('A', 'Z').choose(character.apply(Op.ADD, CASE_DISTANCE), character);
    }

    public static Term upper(Term character) {
        return character.within('a', 'z').choose(character.apply(Op.SUBTRACT, CASE_DISTANCE), character);
    }

    Term same(Term one, Term other) {
        return this == NONE ? one.is(other) : lower(one).is(lower(other));
    }

    boolean same(String one, String other) {
        return this == NONE ? one.equals(other) : one.equalsIgnoreCase(other);
    }
}
