/** Internal. Finds, and undoes, what a test leaves changed in the static state of the project's classes. */
package dev.offshoot.worker.statics;
