/** Internal. What the coordinator and a worker say to each other over the worker's standard streams. */
package dev.offshoot.worker.wire;
