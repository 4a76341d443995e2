package dev.offshoot.core.oracle;

import dev.offshoot.core.execution.Observed;
import dev.offshoot.core.execution.Thrown;

/** What a test asserts about one of its statements. */
public sealed interface Check {

    /** Its value. */
    record Returns(Observed value) implements Check {}

    record Throws(Thrown thrown) implements Check {}
}
