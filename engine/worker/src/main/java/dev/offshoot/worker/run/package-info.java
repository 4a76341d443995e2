/** Internal. Runs candidates and existing tests, watches over them, and reports what they did. */
package dev.offshoot.worker.run;
