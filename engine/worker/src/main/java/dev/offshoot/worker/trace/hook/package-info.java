/**
 * Internal. What rewritten code calls. A hook takes the real operands first, then the frame, then the slot of its first
 * operand. It runs before the instruction that it shadows, which may still throw, and must itself never throw.
 */
package dev.offshoot.worker.trace.hook;
