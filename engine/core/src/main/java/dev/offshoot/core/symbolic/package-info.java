/** Internal. Reads a traced run, says which holes a missed branch depends on, and solves for values that take it. */
@NullMarked
package dev.offshoot.core.symbolic;

import org.jspecify.annotations.NullMarked;
