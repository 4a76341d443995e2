/** Internal. Runs one suite on two revisions or two JDKs, and finds the values that differ. */
@NullMarked
package dev.offshoot.core.compare;

import org.jspecify.annotations.NullMarked;
