/** Internal. Measures the engine on real libraries. Its scores come from stock JaCoCo, and not from the report. */
@NullMarked
package dev.offshoot.benchmark;

import org.jspecify.annotations.NullMarked;
