/** Internal. Runs inside the project's Maven. Non-null by default; Java 8 cannot take the annotation that says so. */
package dev.offshoot.maven;
