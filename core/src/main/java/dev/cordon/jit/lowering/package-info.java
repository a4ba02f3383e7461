/** Turns a function of the IR into a routine, with its checks, shadows and counters spelt out. */
@NullMarked
package dev.cordon.jit.lowering;

import org.jspecify.annotations.NullMarked;
