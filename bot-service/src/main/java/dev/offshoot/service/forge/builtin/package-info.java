/** Internal. The host that needs no account: git over HTTP, pull requests and merges. */
@NullMarked
package dev.offshoot.service.forge.builtin;

import org.jspecify.annotations.NullMarked;
