/** Internal. Rewrites the product's classes, ahead of time, into the ones that a worker runs. */
@NullMarked
package dev.offshoot.core.instrument;

import org.jspecify.annotations.NullMarked;
