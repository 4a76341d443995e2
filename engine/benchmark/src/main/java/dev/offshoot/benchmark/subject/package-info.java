/** Internal. Real libraries as git repositories, built from their published sources. */
@NullMarked
package dev.offshoot.benchmark.subject;

import org.jspecify.annotations.NullMarked;
