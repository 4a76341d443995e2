package dev.offshoot.core.oracle;

import dev.offshoot.core.driver.Driver;
import org.jspecify.annotations.Nullable;

/**
 * A driver whose focus is something that a test could assert on.
 *
 * @param appeal how well that speaks of the covered code, before its value is known
 * @param control the same driver without the covering call, which shows whether that call made a difference
 */
record Observation(Driver driver, double appeal, @Nullable Driver control) {}
