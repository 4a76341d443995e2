/** Internal. Test sources: their structure from JavaParser, their types from javac. */
@NullMarked
package dev.offshoot.core.source;

import org.jspecify.annotations.NullMarked;
