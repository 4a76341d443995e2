/** Internal. The last word on a new test: does it pass, what does it cover, and does the project's build take it. */
@NullMarked
package dev.offshoot.core.verify;

import org.jspecify.annotations.NullMarked;
