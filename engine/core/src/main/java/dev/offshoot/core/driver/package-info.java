/** Internal. The driver: a test as plain statements over holes, and how it is written as Java. */
@NullMarked
package dev.offshoot.core.driver;

import org.jspecify.annotations.NullMarked;
