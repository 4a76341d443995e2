/** Internal. Durable background work, one job to a branch. */
@NullMarked
package dev.offshoot.service.job;

import org.jspecify.annotations.NullMarked;
