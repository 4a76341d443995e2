/** Offshoot's public Java API: the report of a run, the answers to a review, and the patch that both give. */
@NullMarked
package dev.offshoot.model;

import org.jspecify.annotations.NullMarked;
