/** Internal. How long a push waits, against the time that its own build takes. */
@NullMarked
package dev.offshoot.benchmark.pace;

import org.jspecify.annotations.NullMarked;
