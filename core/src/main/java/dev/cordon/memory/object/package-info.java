/** Memory objects, and the values that point into them. All of these are immutable. */
@NullMarked
package dev.cordon.memory.object;

import org.jspecify.annotations.NullMarked;
