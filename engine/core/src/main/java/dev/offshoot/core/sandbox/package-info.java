/** Internal. The one place where the engine starts a process. */
@NullMarked
package dev.offshoot.core.sandbox;

import org.jspecify.annotations.NullMarked;
