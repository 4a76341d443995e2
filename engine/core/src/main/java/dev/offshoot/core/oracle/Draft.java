package dev.offshoot.core.oracle;

import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Driver;
import java.util.BitSet;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A whole test, not yet written out.
 *
 * @param checks by the index of the statement that each is about
 * @param subject the call that covers its goals, which the test is named for
 * @param goals all the goals that it covers
 */
public record Draft(
        Driver driver, Map<Integer, Check> checks, @Nullable Call subject, BitSet goals) {}
