/** Internal. Runs the project's own build: Maven, Gradle, or javac on folders that were given by hand. */
@NullMarked
package dev.offshoot.core.tool;

import org.jspecify.annotations.NullMarked;
