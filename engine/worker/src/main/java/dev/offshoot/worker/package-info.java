/**
 * Internal. Runs inside the project's test JVM.
 *
 * <p>Non-null by default, like all of Offshoot. {@code @NullMarked} is left out of this module because javac warns about
 * its {@code MODULE} target when it compiles for Java 8; NullAway checks these packages by name.
 */
package dev.offshoot.worker;
