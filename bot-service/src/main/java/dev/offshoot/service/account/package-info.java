/** Internal. Who may log in, and how. */
@NullMarked
package dev.offshoot.service.account;

import org.jspecify.annotations.NullMarked;
