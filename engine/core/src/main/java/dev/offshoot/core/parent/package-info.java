/** Internal. What tests do on the commit that the change is measured from. */
@NullMarked
package dev.offshoot.core.parent;

import org.jspecify.annotations.NullMarked;
