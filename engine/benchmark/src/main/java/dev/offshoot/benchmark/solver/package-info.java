/** Internal. Measures the solver's optimizations on recorded queries. */
@NullMarked
package dev.offshoot.benchmark.solver;

import org.jspecify.annotations.NullMarked;
