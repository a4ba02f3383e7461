/** The address space of one path: its objects, whether each is live, and what each holds. */
@NullMarked
package dev.cordon.memory;

import org.jspecify.annotations.NullMarked;
