/** Internal. What the bot needs from a host of repositories. */
@NullMarked
package dev.offshoot.service.forge;

import org.jspecify.annotations.NullMarked;
