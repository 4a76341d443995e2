/** Internal. What the JDK's methods do to terms. The JDK itself is never rewritten. */
package dev.offshoot.worker.trace.jdk;
