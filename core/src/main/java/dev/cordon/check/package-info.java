/** Puts the engines to work on a project's entry points, within the limits of time and memory. */
@NullMarked
package dev.cordon.check;

import org.jspecify.annotations.NullMarked;
