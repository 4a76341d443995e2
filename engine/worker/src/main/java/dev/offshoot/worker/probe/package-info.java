/** Internal. What instrumented code calls as it runs: fuel, coverage probes and branch distances. */
package dev.offshoot.worker.probe;
