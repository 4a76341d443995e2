/** Internal. Makes an expression of a wanted type. */
@NullMarked
package dev.offshoot.core.supply;

import org.jspecify.annotations.NullMarked;
