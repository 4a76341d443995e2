/** Internal. Gitea as a forge, over its REST API. */
@NullMarked
package dev.offshoot.service.forge.gitea;

import org.jspecify.annotations.NullMarked;
