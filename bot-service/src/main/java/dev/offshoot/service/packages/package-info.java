/** Internal. A build's only way out of the sandbox: downloads from the repositories that the operator allows. */
@NullMarked
package dev.offshoot.service.packages;

import org.jspecify.annotations.NullMarked;
