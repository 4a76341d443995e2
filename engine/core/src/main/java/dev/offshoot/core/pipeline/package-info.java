/** Internal. Runs the stages in order. */
@NullMarked
package dev.offshoot.core.pipeline;

import org.jspecify.annotations.NullMarked;
