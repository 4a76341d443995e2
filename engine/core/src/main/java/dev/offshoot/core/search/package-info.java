/** Internal. Drives drivers toward the goals, by edits, by the worker's value search and by the solver. */
@NullMarked
package dev.offshoot.core.search;

import org.jspecify.annotations.NullMarked;
