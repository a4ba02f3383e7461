/** What a board adds to a program: its devices, its interrupts, and what its linker lays out. */
@NullMarked
package dev.cordon.frontend.firmware;

import org.jspecify.annotations.NullMarked;
