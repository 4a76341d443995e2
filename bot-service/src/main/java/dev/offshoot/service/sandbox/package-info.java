/** Internal. The walls and limits around each call of the engine. docs/security.md says what they hold against. */
@NullMarked
package dev.offshoot.service.sandbox;

import org.jspecify.annotations.NullMarked;
