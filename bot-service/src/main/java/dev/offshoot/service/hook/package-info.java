/** Internal. What forges tell the service, and what it does about that. */
@NullMarked
package dev.offshoot.service.hook;

import org.jspecify.annotations.NullMarked;
