/** Internal. Chooses what a test asserts. */
@NullMarked
package dev.offshoot.core.oracle;

import org.jspecify.annotations.NullMarked;
