/** Internal. Says why a driver misses a goal, and what in the product could change that. */
@NullMarked
package dev.offshoot.core.diagnosis;

import org.jspecify.annotations.NullMarked;
