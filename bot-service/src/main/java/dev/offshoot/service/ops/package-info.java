/** Internal. What an operator watches and relies on: probes, metrics, logs, and the limits on requests. */
@NullMarked
package dev.offshoot.service.ops;

import org.jspecify.annotations.NullMarked;
