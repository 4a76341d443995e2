/** Internal. What every stage shares: failures that a user can mend, progress, and deadlines. */
@NullMarked
package dev.offshoot.core.problem;

import org.jspecify.annotations.NullMarked;
