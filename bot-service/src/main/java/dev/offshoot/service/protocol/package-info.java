/** Internal. The rules of a review, as pure functions: decoys, rounds and disputes. */
@NullMarked
package dev.offshoot.service.protocol;

import org.jspecify.annotations.NullMarked;
