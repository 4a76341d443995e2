/** Internal. Which finds become tests, and which tests are worth their lines. */
@NullMarked
package dev.offshoot.core.choice;

import org.jspecify.annotations.NullMarked;
