/** Internal. Stops generated inputs from harming the machine or the runs that follow them. */
package dev.offshoot.worker.guard;
