/** Internal. Values as expressions over the holes. */
package dev.offshoot.worker.trace.term;
