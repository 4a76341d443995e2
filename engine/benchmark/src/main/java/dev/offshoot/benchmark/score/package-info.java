/** Internal. What tests achieve, by stock JaCoCo and PIT, and by nothing that their generator reports. */
@NullMarked
package dev.offshoot.benchmark.score;

import org.jspecify.annotations.NullMarked;
