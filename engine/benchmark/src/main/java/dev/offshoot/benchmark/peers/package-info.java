/** Internal. Offshoot beside its baseline, EvoSuite and the maintainers, on large changes. */
@NullMarked
package dev.offshoot.benchmark.peers;

import org.jspecify.annotations.NullMarked;
