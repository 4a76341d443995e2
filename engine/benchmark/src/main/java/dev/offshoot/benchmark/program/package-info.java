/** Internal. Starts other programs, and measures their time and memory. */
@NullMarked
package dev.offshoot.benchmark.program;

import org.jspecify.annotations.NullMarked;
