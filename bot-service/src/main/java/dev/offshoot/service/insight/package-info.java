/** Internal. What the bot has done for a repository over time. */
@NullMarked
package dev.offshoot.service.insight;

import org.jspecify.annotations.NullMarked;
