/** Internal. The branches and lines of changed code, as JaCoCo counts them. */
@NullMarked
package dev.offshoot.core.goal;

import org.jspecify.annotations.NullMarked;
