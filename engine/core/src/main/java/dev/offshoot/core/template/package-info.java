/** Internal. Compiles drivers in batches and runs them in a worker. */
@NullMarked
package dev.offshoot.core.template;

import org.jspecify.annotations.NullMarked;
