package dev.offshoot.core.refine;

import dev.offshoot.core.diagnosis.Diagnosis;
import dev.offshoot.core.driver.Driver;
import org.jspecify.annotations.Nullable;

/** One kind of change to a driver's structure. */
interface Edit {

    /** How well it answers a diagnosis, against the other edits; 0 if not at all. */
    double aptness(Diagnosis diagnosis);

    /** Makes one such change, at random. Null when the driver offers no place for it. */
    @Nullable
    Driver apply(Attempt attempt);
}
