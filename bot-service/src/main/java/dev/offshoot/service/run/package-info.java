/** Internal. From a push to the engine's findings. */
@NullMarked
package dev.offshoot.service.run;

import org.jspecify.annotations.NullMarked;
