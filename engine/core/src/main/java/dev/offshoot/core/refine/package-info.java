/** Internal. The edits that take a driver nearer to a goal, one class each. */
@NullMarked
package dev.offshoot.core.refine;

import org.jspecify.annotations.NullMarked;
