/** Internal. What the JDK and the project's classes call in a verifier. Every class loader sees it. */
package dev.offshoot.worker.verify.hook;
