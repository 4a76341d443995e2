/** Internal. Reads the user's repository, and copies a commit out of it. */
@NullMarked
package dev.offshoot.core.git;

import org.jspecify.annotations.NullMarked;
