/** Internal. A project that has been built, whichever tool built it. */
@NullMarked
package dev.offshoot.core.project;

import org.jspecify.annotations.NullMarked;
