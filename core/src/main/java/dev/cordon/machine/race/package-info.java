/** What one path remembers of its threads' accesses, and of the order among them. */
@NullMarked
package dev.cordon.machine.race;

import org.jspecify.annotations.NullMarked;
