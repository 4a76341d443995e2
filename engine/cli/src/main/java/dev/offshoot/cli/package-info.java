/** Internal. The offshoot command. */
@NullMarked
package dev.offshoot.cli;

import org.jspecify.annotations.NullMarked;
