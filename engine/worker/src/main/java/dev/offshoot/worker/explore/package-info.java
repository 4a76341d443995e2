/** Internal. Searches a template's hole values for ones that come nearer to goals. It runs nothing itself. */
package dev.offshoot.worker.explore;
