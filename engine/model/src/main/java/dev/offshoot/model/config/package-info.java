/** A repository's budgets, and the format of {@code .offshoot.yml}. */
@NullMarked
package dev.offshoot.model.config;

import org.jspecify.annotations.NullMarked;
