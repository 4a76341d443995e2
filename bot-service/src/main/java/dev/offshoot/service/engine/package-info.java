/** Internal. Runs the engine as a child process, and distrusts what it writes. */
@NullMarked
package dev.offshoot.service.engine;

import org.jspecify.annotations.NullMarked;
