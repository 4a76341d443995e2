/** Internal. What a node keeps on its disk only to be quick, and the room that is left there. */
@NullMarked
package dev.offshoot.service.disk;

import org.jspecify.annotations.NullMarked;
