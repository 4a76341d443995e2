/** Internal. What the engine's sandbox and the service's, which surrounds it, have in common. */
@NullMarked
package dev.offshoot.isolation;

import org.jspecify.annotations.NullMarked;
