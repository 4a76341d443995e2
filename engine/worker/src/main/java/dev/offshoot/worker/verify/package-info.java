/** Internal. Runs finished tests in a JVM of their own, under the stock JaCoCo agent. */
package dev.offshoot.worker.verify;
