/** Measures how often and how fast fuzzers and the solver find a known fault from nothing. */
@NullMarked
package dev.cordon.compare.discovery;

import org.jspecify.annotations.NullMarked;
