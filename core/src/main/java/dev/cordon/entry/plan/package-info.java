/** The parts of a driver that are the same for C and Ada. */
@NullMarked
package dev.cordon.entry.plan;

import org.jspecify.annotations.NullMarked;
