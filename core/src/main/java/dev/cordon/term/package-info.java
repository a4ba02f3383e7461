/**
 * Bit-vector expressions over a program's input: building, simplifying and evaluating them.
 * Conditions have one bit, and floats are their bit patterns.
 */
@NullMarked
package dev.cordon.term;

import org.jspecify.annotations.NullMarked;
