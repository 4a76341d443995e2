/** Internal. Runs the existing tests, picks those nearest to the goals, and lifts them to drivers. */
@NullMarked
package dev.offshoot.core.seed;

import org.jspecify.annotations.NullMarked;
