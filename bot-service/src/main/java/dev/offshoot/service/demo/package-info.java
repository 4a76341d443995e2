/** Internal. The whole loop on a sample project. */
@NullMarked
package dev.offshoot.service.demo;

import org.jspecify.annotations.NullMarked;
