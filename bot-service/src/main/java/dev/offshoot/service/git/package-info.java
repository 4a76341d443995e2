/** Internal. The bot's own copy of a repository, and the commits it makes. */
@NullMarked
package dev.offshoot.service.git;

import org.jspecify.annotations.NullMarked;
