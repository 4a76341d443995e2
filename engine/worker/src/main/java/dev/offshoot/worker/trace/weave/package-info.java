/** Internal. Puts the calls of the hooks into a method. */
package dev.offshoot.worker.trace.weave;
