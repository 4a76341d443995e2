/** Internal. What a repository may spend, and what it has spent. */
@NullMarked
package dev.offshoot.service.budget;

import org.jspecify.annotations.NullMarked;
