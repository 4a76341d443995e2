/** Internal. The names of new tests. */
@NullMarked
package dev.offshoot.core.naming;

import org.jspecify.annotations.NullMarked;
