/** Internal. What a commit changed. */
@NullMarked
package dev.offshoot.core.change;

import org.jspecify.annotations.NullMarked;
