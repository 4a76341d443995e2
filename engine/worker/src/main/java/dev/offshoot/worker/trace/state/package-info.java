/** Internal. What one traced run remembers: calls under way, the heap's shadow, and the path. */
package dev.offshoot.worker.trace.state;
