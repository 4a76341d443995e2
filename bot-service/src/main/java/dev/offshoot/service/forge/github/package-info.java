/** Internal. github.com and GitHub Enterprise Server, as a GitHub App. */
@NullMarked
package dev.offshoot.service.forge.github;

import org.jspecify.annotations.NullMarked;
