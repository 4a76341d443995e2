package dev.offshoot.core.diagnosis;

import dev.offshoot.core.execution.Thrown;
import java.util.ConcurrentModificationException;
import java.util.stream.Stream;

/** The indicative event of a run that missed its goal. */
public enum Event {
    METHOD_NOT_ENTERED,
    BRANCH_NOT_TAKEN,
    NULL_DEREFERENCE,
    INDEX_OUT_OF_RANGE,
    FAILED_CAST,
    /** The fault is the driver's, such as a strict stub that expects other arguments. */
    MISUSED_MOCK,
    /** Any other exception before the goal. */
    EXCEPTION;

    public static Event of(Thrown thrown) {
        if (thrown.types().stream().anyMatch(type -> type.startsWith("org.mockito."))) {
            return MISUSED_MOCK;
        }
        if (thrown.types().contains(NullPointerException.class.getName())) {
            return NULL_DEREFERENCE;
        }
        if (thrown.types().contains(IndexOutOfBoundsException.class.getName())) {
            return INDEX_OUT_OF_RANGE;
        }
        return thrown.types().contains(ClassCastException.class.getName()) ? FAILED_CAST : EXCEPTION;
    }

    /** Whether nobody meant this exception, so that no test may pin it as right. */
    public static boolean isAccident(Thrown thrown) {
        if ((thrown.throwingClass() == null && !thrown.deliberate())
                || !thrown.types().contains(Exception.class.getName())) {
            return true;
        }
        return !thrown.deliberate()
                && (of(thrown) != EXCEPTION
                        || Stream.of(
                                        ArithmeticException.class,
                                        NegativeArraySizeException.class,
                                        ArrayStoreException.class,
                                        ConcurrentModificationException.class)
                                .anyMatch(accident -> thrown.types().contains(accident.getName())));
    }
}
