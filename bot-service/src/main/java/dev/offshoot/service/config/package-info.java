/** Internal. What the operator chooses, and the data folder. */
@NullMarked
package dev.offshoot.service.config;

import org.jspecify.annotations.NullMarked;
