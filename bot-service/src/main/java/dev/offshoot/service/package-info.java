/** Internal. The service's command line and start-up. */
@NullMarked
package dev.offshoot.service;

import org.jspecify.annotations.NullMarked;
