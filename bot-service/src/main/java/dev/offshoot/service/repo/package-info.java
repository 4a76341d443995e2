/** Internal. The repositories and branches that the bot watches. */
@NullMarked
package dev.offshoot.service.repo;

import org.jspecify.annotations.NullMarked;
