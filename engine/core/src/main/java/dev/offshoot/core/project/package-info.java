/** Internal. Builds the project with its own build tool and describes the result. */
@NullMarked
package dev.offshoot.core.project;

import org.jspecify.annotations.NullMarked;
