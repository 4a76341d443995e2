/** Internal. What one run leaves for the next. */
@NullMarked
package dev.offshoot.core.cache;

import org.jspecify.annotations.NullMarked;
