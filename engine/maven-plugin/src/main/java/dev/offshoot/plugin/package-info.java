/** Internal. The goal offshoot:augment. */
@NullMarked
package dev.offshoot.plugin;

import org.jspecify.annotations.NullMarked;
