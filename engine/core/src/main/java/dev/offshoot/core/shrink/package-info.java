/** Internal. Cuts a find down to the statements and values that matter. */
@NullMarked
package dev.offshoot.core.shrink;

import org.jspecify.annotations.NullMarked;
