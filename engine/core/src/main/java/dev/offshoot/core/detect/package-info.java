/** Internal. Works out how a project is built, and on which JDK, and tries again where that was wrong. */
@NullMarked
package dev.offshoot.core.detect;

import org.jspecify.annotations.NullMarked;
