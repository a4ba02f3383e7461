/**
 * The compiled executor, as its users see it. It runs a program on concrete input and only notices
 * that something may be wrong; the interpreter replays that input and judges.
 */
@NullMarked
package dev.cordon.jit;

import org.jspecify.annotations.NullMarked;
