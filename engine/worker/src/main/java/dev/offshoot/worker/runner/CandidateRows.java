package dev.offshoot.worker.runner;

import java.util.Iterator;
import java.util.function.BooleanSupplier;
import org.testng.annotations.DataProvider;

/** Invokes a TestNG shell's entry once a candidate. */
public final class CandidateRows {
    // TestNG calls the provider itself, so there is no constructor to pass this to.
    private static volatile BooleanSupplier beginNext = () -> false;

    private CandidateRows() {}

    static void feedFrom(BooleanSupplier source) {
        beginNext = source;
    }

    /**
     * TestNG may ask whether there is another row while one still runs, so a candidate begins only when its row is
     * taken. The last row has none, and its entry does nothing.
     */
    @DataProvider(name = "candidates")
    public static Iterator<Object[]> candidates() {
        return new Iterator<Object[]>() {
            private boolean more = true;

            @Override
            public boolean hasNext() {
                return more;
            }

            @Override
            public Object[] next() {
                more = beginNext.getAsBoolean();
                return new Object[] {more};
            }
        };
    }
}
