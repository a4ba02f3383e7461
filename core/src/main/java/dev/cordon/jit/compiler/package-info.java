/** Compiles each function of a program when a run first calls it, and drives the runs. */
@NullMarked
package dev.cordon.jit.compiler;

import org.jspecify.annotations.NullMarked;
