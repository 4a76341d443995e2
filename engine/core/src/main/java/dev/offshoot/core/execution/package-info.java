/** Internal. Runs existing tests and candidates in worker JVMs, and outlives whatever they do there. */
@NullMarked
package dev.offshoot.core.execution;

import org.jspecify.annotations.NullMarked;
