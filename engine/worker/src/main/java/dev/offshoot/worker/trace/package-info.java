/** Internal. Rewrites classes so that a run records how its branches depend on the holes. */
package dev.offshoot.worker.trace;
