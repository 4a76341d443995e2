package dev.offshoot.core.supply;

import dev.offshoot.core.driver.Expr;
import org.jspecify.annotations.Nullable;

/** One way to come by an object. */
interface Source {

    /** How often it is tried first. */
    double weight();

    /** Null when it has nothing of the wanted type. */
    @Nullable
    Expr make(Wish wish, Maker maker);
}
