/** Internal. One runner a test framework: the only classes that link against the project's JUnit. */
package dev.offshoot.worker.runner;
