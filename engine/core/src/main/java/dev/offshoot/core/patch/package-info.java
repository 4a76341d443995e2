/** Internal. Chooses the tests to deliver and writes them in their hosts' style. */
@NullMarked
package dev.offshoot.core.patch;

import org.jspecify.annotations.NullMarked;
