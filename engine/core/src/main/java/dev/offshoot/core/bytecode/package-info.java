/** Internal. The project's class files, read and never loaded. */
@NullMarked
package dev.offshoot.core.bytecode;

import org.jspecify.annotations.NullMarked;
