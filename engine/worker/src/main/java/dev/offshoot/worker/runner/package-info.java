/** Internal. One runner a test framework: the only classes that link against the project's JUnit or TestNG. */
package dev.offshoot.worker.runner;
