/** Finds a project's entry points, and generates the drivers that make their arguments. */
@NullMarked
package dev.cordon.entry;

import org.jspecify.annotations.NullMarked;
