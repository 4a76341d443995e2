/** Internal. Starts a worker JVM and serves the coordinator's requests. */
package dev.offshoot.worker.launch;
